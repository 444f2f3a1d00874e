// https://fetch.spec.whatwg.org/#fetch-api

import { createSignal } from '../../../common/js/abort.js';
import { signalSlots } from '../../../common/js/signal-slots.js';
import {
  createInstance,
  defineInterface,
  exposeSlots,
  failure,
  findSlots,
  printFields,
  refuseMembers,
  runtime,
  setSlots,
  slotsOf,
} from '../../../common/js/web-idl.js';
import { natives } from '../natives.js';
import { extractBody, includeBody } from './body.js';
import { createHeaders, headerValue, installHeaders, toHeaderList } from './headers.js';
import { parseUrl, serve } from './server.js';

/** @typedef {import('../../../common/js/web-idl.js').Any} Any */

const REQUEST_OPTIONS = { mode: 'cors', credentials: 'same-origin', cache: 'default', redirect: 'follow' };
const RESPONSE_FIELDS = ['type', 'url', 'redirected', 'status', 'ok', 'statusText', 'headers', 'bodyUsed'];

/** @param {unknown} init @param {string | undefined} contentType The body's own, unless `init` names one. */
function headersFor(init, contentType) {
  const list = toHeaderList(init);
  if (contentType && headerValue(list, 'content-type') === null) list.push(['content-type', contentType]);
  return createHeaders(list);
}

/** @param {unknown} input @param {Any} init @param {string} blame How an error message starts. @returns {Any} */
function requestSlots(input, init, blame) {
  const base = findSlots(input)?.method ? slotsOf(input) : { method: 'GET', text: null, ...REQUEST_OPTIONS };
  const method = String(init.method ?? base.method).toUpperCase();
  const { text, type } = init.body === undefined ? base : extractBody(init.body);
  if (text !== null && (method === 'GET' || method === 'HEAD')) {
    throw new TypeError(`${blame}Request with GET/HEAD method cannot have body.`);
  }
  const signal = init.signal ?? base.signal ?? createSignal();
  if (!signalSlots.find(signal)) throw new TypeError(`${blame}Failed to convert value to 'AbortSignal'.`);

  const headers = headersFor(init.headers ?? base.headers, type);
  /** @type {Any} */
  const slots = {
    method,
    url: base.url ?? urlOf(String(input), blame),
    headers,
    text,
    signal,
    bodyUsed: false,
  };
  for (const option of Object.keys(REQUEST_OPTIONS)) slots[option] = init[option] ?? base[option];
  return slots;
}

/** @param {string} url @param {string} blame */
function urlOf(url, blame) {
  try {
    return parseUrl(url).href;
  } catch {
    throw new TypeError(`${blame}Failed to parse URL from ${url}`);
  }
}

/** @param {{prototype: object}} type @param {string} name @param {unknown} original */
function cloneOf(type, name, original) {
  const slots = slotsOf(original);
  if (slots.bodyUsed) throw new TypeError(failure('clone', name, `${name} body is already used`));
  return createInstance(type, { ...slots, headers: createHeaders(toHeaderList(slots.headers)) });
}

class Request {
  /** @param {unknown} input @param {unknown} [init] */
  constructor(input, init) {
    setSlots(this, requestSlots(input, init ?? {}, "Failed to construct 'Request': "));
  }

  clone() {
    return cloneOf(Request, 'Request', this);
  }
}

/** @param {number} status @param {object} rest */
function responseSlots(status, rest) {
  const ok = status >= 200 && status < 300;
  return {
    type: 'default',
    url: '',
    redirected: false,
    status,
    ok,
    statusText: '',
    bodyUsed: false,
    ...rest,
  };
}

/** @param {{text: string | null, type?: string}} body @param {Any} init */
function madeResponseSlots({ text, type }, init) {
  const status = Number(init?.status ?? 200);
  if (!(status >= 200 && status <= 599)) {
    const reason = `The status provided (${status}) is outside the range [200, 599].`;
    throw new RangeError(`Failed to construct 'Response': ${reason}`);
  }
  const statusText = String(init?.statusText ?? '');
  return responseSlots(status, { text, statusText, headers: headersFor(init?.headers, type) });
}

class Response {
  /** @param {unknown} [body] @param {unknown} [init] */
  constructor(body, init) {
    setSlots(this, madeResponseSlots(extractBody(body), init));
  }

  /** @param {unknown} value @param {unknown} [init] */
  static json(value, init) {
    const body = { text: JSON.stringify(value), type: 'application/json' };
    return createInstance(Response, madeResponseSlots(body, init));
  }

  static error() {
    return createInstance(
      Response,
      responseSlots(0, { type: 'error', text: null, headers: createHeaders([], true) }),
    );
  }

  clone() {
    return cloneOf(Response, 'Response', this);
  }
}

/** @param {Any} request @param {import('../../../../runtime/js/runtime').Deferred} result */
function send({ method, url, text, signal }, { resolve, reject }) {
  const reply = serve({ method, url, body: text });
  const { status, statusText, label } = reply;
  // Made now, so that its stack shows the call of fetch.
  const networkError = reply.fails ? new TypeError('Failed to fetch') : undefined;
  const job = natives().answerAfter(
    { kind: 'request', queue: 'network', api: 'fetch', detail: label },
    reply.latency,
    () => {
      if (networkError) return reject(networkError);
      const headers = createHeaders(reply.headers, true);
      const rest = { type: 'basic', url: reply.url, statusText, headers, text: reply.body, label, signal };
      resolve(createInstance(Response, responseSlots(status, rest)));
    },
  );
  signalSlots.find(signal)?.algorithms.push((reason) => {
    runtime.cancel(job, 'abort');
    reject(reason);
  });
}

/** It never throws: every failure is a rejection. @param {unknown} input @param {unknown} [init] */
function fetch(input, init) {
  const result = runtime.promises.defer('fetch');
  try {
    const request = requestSlots(input, init ?? {}, failure('fetch', 'Window', ''));
    const signal = signalSlots.find(request.signal);
    if (signal?.aborted) result.reject(signal.reason);
    else send(request, result);
  } catch (error) {
    result.reject(error);
  }
  return result.promise;
}

export function installFetch() {
  installHeaders();

  exposeSlots(Request.prototype, [
    'method',
    'url',
    'headers',
    'signal',
    'bodyUsed',
    ...Object.keys(REQUEST_OPTIONS),
  ]);
  includeBody(Request.prototype, 'Request');
  printFields(Request.prototype, ['method', 'url', 'headers']);
  defineInterface('Request', Request, { prefix: 'request.' });

  exposeSlots(Response.prototype, RESPONSE_FIELDS);
  includeBody(Response.prototype, 'Response');
  printFields(Response.prototype, RESPONSE_FIELDS);
  runtime.describeAs(Response.prototype, (response) => `Response ${findSlots(response)?.status ?? ''}`);
  refuseMembers(defineInterface('Response', Response, { prefix: 'response.' }), 'Response.', 'redirect');

  runtime.defineApis(runtime.global, '', { fetch });
}
