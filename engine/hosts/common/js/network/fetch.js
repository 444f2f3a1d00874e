// https://fetch.spec.whatwg.org/#fetch-api

import { signalSlots } from '../signal-slots.js';
import { createInterface, declareSlots, printFields, runtime, toDictionary } from '../web-idl.js';
import { extractBody, includeBody, isUnusable, splitBody } from './body.js';
import { dialect, typeError } from './dialect.js';
import { createHeaders, createHeadersInterface, headerValue, isToken, toHeaderList } from './headers.js';

/** @import { Deferred, HiddenSlots, LearnerObject } from '../types' */
/** @import { Body, BodySlots } from './body.js' */
/** @import { Culprit, FetchDialect } from './dialect.js' */

/** @typedef {Record<keyof typeof REQUEST_OPTIONS, unknown>} RequestOptions They are kept, and change nothing. */
/** @typedef {BodySlots & RequestOptions & {method: string, url: string}} RequestSlots */

/**
 * @typedef {object} ResponseHead
 * @property {'basic' | 'default' | 'error'} type
 * @property {string} url
 * @property {boolean} redirected
 * @property {number} status
 * @property {boolean} ok
 * @property {string} statusText
 */
/** @typedef {BodySlots & ResponseHead} ResponseSlots */

const STANDARD_METHOD = /^(delete|get|head|options|post|put)$/i;
const STATUSES_WITHOUT_BODY = [204, 205, 304];
const REDIRECT_STATUSES = [301, 302, 303, 307, 308];
const REQUEST_OPTIONS = { mode: 'cors', credentials: 'same-origin', cache: 'default', redirect: 'follow' };
/** @type {(keyof RequestSlots)[]} */
const REQUEST_FIELDS = ['method', 'url', 'headers', 'signal', 'mode', 'credentials', 'cache', 'redirect'];
/** @type {(keyof ResponseSlots)[]} */
const RESPONSE_FIELDS = ['type', 'url', 'redirected', 'status', 'ok', 'statusText', 'headers'];

/** @type {HiddenSlots<RequestSlots>} */
const requestSlots = declareSlots('Request');
/** @type {HiddenSlots<ResponseSlots>} */
const responseSlots = declareSlots('Response');

/** @param {unknown} init @param {string | undefined} contentType The body's own, unless `init` names one. */
function headersFor(init, contentType) {
  const list = toHeaderList(init);
  if (contentType && headerValue(list, 'content-type') === null) list.push(['content-type', contentType]);
  return createHeaders(list);
}

/**
 * @param {unknown} input
 * @param {LearnerObject} init
 * @param {Culprit} culprit
 * @returns {RequestSlots}
 */
function describeRequest(input, init, culprit) {
  const original = requestSlots.find(input);
  const method = String(init.method ?? original?.method ?? 'GET').replace(STANDARD_METHOD, (name) =>
    name.toUpperCase(),
  );
  if (!isToken(method)) throw typeError('badMethod', culprit, method);
  const takesBody = original !== undefined && (init.body === undefined || init.body === null);
  const source = takesBody ? original.source : extractBody(init.body);
  if (takesBody && isUnusable(original)) throw typeError('usedRequest', culprit);
  if (source.stream) runtime.refuse('A stream as the body of a request');
  if (source.content !== null && (method === 'GET' || method === 'HEAD'))
    throw typeError('bodyOnGet', culprit);
  const signal = init.signal ?? original?.signal ?? dialect.createSignal();

  const headers = headersFor(init.headers ?? original?.headers, takesBody ? undefined : source.type);
  const url = original?.url ?? urlOf(String(input), culprit);
  if (takesBody) original.isConsumed = source.content !== null;
  const inherited = original ?? REQUEST_OPTIONS;
  return {
    method,
    url,
    headers,
    source,
    signal,
    isConsumed: false,
    mode: init.mode ?? inherited.mode,
    credentials: init.credentials ?? inherited.credentials,
    cache: init.cache ?? inherited.cache,
    redirect: init.redirect ?? inherited.redirect,
  };
}

/** @param {string} url @param {Culprit} culprit */
function urlOf(url, culprit) {
  try {
    return dialect.resolveUrl(url);
  } catch {
    throw typeError('badUrl', culprit, url);
  }
}

/** @template {BodySlots} Slots @param {Slots} slots @param {string} type @returns {Slots} */
function copyOf(slots, type) {
  if (isUnusable(slots)) throw typeError('usedClone', { type, method: 'clone' }, type);
  const source = splitBody(slots);
  return { ...slots, source, headers: createHeaders(toHeaderList(slots.headers)) };
}

class Request {
  /** @param {unknown} input @param {unknown} [init] */
  constructor(input, init) {
    requestSlots.set(this, describeRequest(input, toDictionary(init), { type: 'Request' }));
  }

  clone() {
    return requestSlots.create(Request, copyOf(requestSlots.of(this), 'Request'));
  }
}

/**
 * @param {number} status
 * @param {Pick<ResponseSlots, 'source' | 'headers'> & Partial<ResponseSlots>} rest
 * @returns {ResponseSlots}
 */
function describeResponse(status, rest) {
  const ok = status >= 200 && status < 300;
  return {
    type: 'default',
    url: '',
    redirected: false,
    status,
    ok,
    statusText: '',
    isConsumed: false,
    ...rest,
  };
}

/** One that the program makes. @param {Body} source @param {LearnerObject} init */
function describeOwnResponse(source, init) {
  const status = Number(init.status ?? 200);
  if (!(status >= 200 && status <= 599))
    throw new RangeError(dialect.messageOf('badStatus', { type: 'Response' }, status));
  if (source.content !== null && STATUSES_WITHOUT_BODY.includes(status))
    throw typeError('bodyOnEmptyStatus', { type: 'Response' }, status);
  const statusText = String(init.statusText ?? '');
  const slots = describeResponse(status, {
    source,
    statusText,
    headers: headersFor(init.headers, source.type),
  });
  if (isUnusable(slots)) throw typeError('usedStream', { type: 'Response' });
  return slots;
}

class Response {
  /** @param {unknown} [body] @param {unknown} [init] */
  constructor(body, init) {
    responseSlots.set(this, describeOwnResponse(extractBody(body), toDictionary(init)));
  }

  /** @param {unknown} value @param {unknown} [init] */
  static json(value, init) {
    const content = runtime.library.toJson(value);
    if (content === undefined) throw typeError('notJson', { type: 'Response', method: 'json' });
    const body = { content, type: 'application/json' };
    return responseSlots.create(Response, describeOwnResponse(body, toDictionary(init)));
  }

  /** @param {unknown} url @param {unknown} [status] */
  static redirect(url, status = 302) {
    const culprit = { type: 'Response', method: 'redirect' };
    const location = urlOf(String(url), culprit);
    if (!REDIRECT_STATUSES.includes(Number(status)))
      throw new RangeError(dialect.messageOf('badRedirect', culprit, status));
    const headers = createHeaders([['location', location]], true);
    return responseSlots.create(
      Response,
      describeResponse(Number(status), { source: { content: null }, headers }),
    );
  }

  static error() {
    return responseSlots.create(
      Response,
      describeResponse(0, { type: 'error', source: { content: null }, headers: createHeaders([], true) }),
    );
  }

  clone() {
    return responseSlots.create(Response, copyOf(responseSlots.of(this), 'Response'));
  }
}

/** @param {RequestSlots} request @param {Deferred} result */
function send(request, { resolve, reject }) {
  /** @param {import('./dialect.js').Answer} answer */
  function respond(answer) {
    const rest = { ...answer, headers: createHeaders(answer.headers, true), signal: request.signal };
    resolve(responseSlots.create(Response, describeResponse(answer.status, { ...rest, type: 'basic' })));
  }
  dialect.send(request, respond, reject);
}

/** It never throws: every failure is a rejection. @param {unknown} input @param {unknown} [init] */
function fetch(input, init) {
  const result = runtime.promises.defer('fetch');
  try {
    const request = describeRequest(input, toDictionary(init), { type: 'Window', method: 'fetch' });
    const signal = signalSlots.find(request.signal);
    if (signal?.aborted) result.reject(signal.reason);
    else send(request, result);
  } catch (error) {
    result.reject(error);
  }
  return result.promise;
}

/** @param {FetchDialect} given @returns The globals. */
export function createFetch(given) {
  Object.assign(dialect, given);

  requestSlots.expose(Request.prototype, REQUEST_FIELDS);
  includeBody(Request.prototype, 'Request', requestSlots);
  printFields(Request.prototype, ['method', 'url', 'headers']);

  responseSlots.expose(Response.prototype, RESPONSE_FIELDS);
  includeBody(Response.prototype, 'Response', responseSlots);
  printFields(Response.prototype, [...RESPONSE_FIELDS, 'bodyUsed']);
  runtime.describeAs(
    Response.prototype,
    (response) => `Response ${responseSlots.find(response)?.status ?? ''}`,
  );
  return {
    Headers: createHeadersInterface(),
    Request: createInterface('Request', Request, { prefix: 'request.' }),
    Response: createInterface('Response', Response, { prefix: 'response.' }),
    fetch: runtime.api('fetch', fetch, undefined, 'fetch'),
  };
}
