// https://xhr.spec.whatwg.org/

import { fire } from '../../../common/js/dispatch.js';
import { domException } from '../../../common/js/dom-exception.js';
import { defineEventType } from '../../../common/js/event.js';
import { defineHandlers, EventTarget } from '../../../common/js/event-target.js';
import { defineTargetKind, listenersOf } from '../../../common/js/listeners.js';
import {
  declareSlots,
  defineInterface,
  failure,
  printFields,
  runtime,
  words,
} from '../../../common/js/web-idl.js';
import { networkNatives } from '../../../common/js/network/natives.js';
import { partsOf } from '../../../common/js/network/arrivals.js';
import { bytesOf } from '../../../common/js/network/content.js';
import { extractBody } from '../../../common/js/network/body.js';
import { headerValue, isToken } from '../../../common/js/network/headers.js';
import { arrivalsOf, BODY_MS, serve } from '../../../common/js/network/server.js';

/** @import { HiddenSlots } from '../../../common/js/types' */
/** @typedef {import('../../../common/js/network/server.js').Reply} Reply */

/**
 * @typedef {object} XhrSlots
 * @property {number} readyState
 * @property {string} responseType
 * @property {number} timeout
 * @property {boolean} withCredentials
 * @property {{method: string, url: string, isAsync: boolean}} request Each open() makes a new one.
 * @property {boolean} isSent
 * @property {number} job The task that will take it further.
 * @property {Reply} [reply] Once the headers have come.
 * @property {number} [loaded] The bytes so far, while a body comes in parts.
 * @property {unknown} [parsed]
 */

const STATES = { UNSENT: 0, OPENED: 1, HEADERS_RECEIVED: 2, LOADING: 3, DONE: 4 };
const SETTINGS = { responseType: '', timeout: 0, withCredentials: false };

/** @type {HiddenSlots<XhrSlots>} */
const xhrSlots = declareSlots('XMLHttpRequest');

/** @param {XhrSlots} slots @param {string} method */
function requireOpened(slots, method) {
  if (slots.readyState === STATES.OPENED && !slots.isSent) return;
  throw domException(
    'InvalidStateError',
    failure(method, 'XMLHttpRequest', "The object's state must be OPENED."),
  );
}

/** @param {string} text @param {string} method @param {string} role */
function requireToken(text, method, role) {
  if (isToken(text)) return;
  throw domException(
    'SyntaxError',
    failure(method, 'XMLHttpRequest', `'${text}' is not a valid HTTP ${role}.`),
  );
}

/** @param {XhrSlots} slots */
const isText = ({ responseType }) => responseType === '' || responseType === 'text';

/** @param {XhrSlots} slots */
function bodySoFar({ readyState, reply, loaded }) {
  if (readyState < STATES.LOADING || !reply) return '';
  if (loaded === undefined) return reply.body;
  const decode = () =>
    new runtime.global.TextDecoder().decode(bytesOf(reply.body).subarray(0, loaded), { stream: true });
  return runtime.runUnseen(decode);
}

/** @param {XMLHttpRequest} xhr @param {number} state @returns {boolean} False if a listener aborted or reopened it. */
function enterState(xhr, state) {
  const slots = xhrSlots.of(xhr);
  const { request } = slots;
  slots.readyState = state;
  fire(xhr, 'readystatechange');
  return slots.request === request && slots.readyState === state;
}

/** @param {Reply | undefined} reply */
const sizeOf = (reply) => Number(headerValue(reply?.headers ?? [], 'content-length'));

/** @param {XMLHttpRequest} xhr @param {string} type */
function fireProgress(xhr, type) {
  const { reply, loaded } = xhrSlots.of(xhr);
  const total = sizeOf(reply);
  fire(
    xhr,
    type,
    { lengthComputable: total > 0, loaded: Math.min(loaded ?? total, total), total },
    'ProgressEvent',
  );
}

/** @param {XMLHttpRequest} xhr @param {'load' | 'error' | 'timeout' | 'abort'} outcome */
function finish(xhr, outcome) {
  const slots = xhrSlots.of(xhr);
  slots.isSent = false;
  if (outcome !== 'load') slots.reply = undefined;
  enterState(xhr, STATES.DONE);
  fireProgress(xhr, outcome);
  fireProgress(xhr, 'loadend');
}

/** @param {XMLHttpRequest} xhr @param {string} detail @param {number} latency @param {() => void} run */
function continueAfter(xhr, detail, latency, run) {
  const callback = listenersOf(xhr).find(
    ({ type }) => type === 'load' || type === 'readystatechange',
  )?.callback;
  const spec = {
    api: 'XMLHttpRequest',
    detail,
    callback: typeof callback === 'function' ? callback : undefined,
  };
  xhrSlots.of(xhr).job = networkNatives().answerAfter(
    { kind: 'request', queue: 'network', ...spec },
    latency,
    run,
  );
}

/** @param {XMLHttpRequest} xhr @param {Reply} reply */
function receiveHeaders(xhr, reply) {
  xhrSlots.of(xhr).reply = reply;
  if (!enterState(xhr, STATES.HEADERS_RECEIVED)) return;
  if (reply.body === '') continueAfter(xhr, `${reply.label} body`, BODY_MS, () => finish(xhr, 'load'));
  else receiveParts(xhr, reply, partsOf(sizeOf(reply), arrivalsOf(reply)));
}

/** @param {XMLHttpRequest} xhr @param {Reply} reply @param {ReturnType<typeof partsOf>} parts */
function receiveParts(xhr, reply, [{ time, end }, ...rest]) {
  const slots = xhrSlots.of(xhr);
  continueAfter(xhr, `${reply.label} body`, Math.max(0, time - runtime.now()), () => {
    slots.loaded = rest.length > 0 ? end : undefined;
    if (!enterState(xhr, STATES.LOADING)) return;
    fireProgress(xhr, 'progress');
    if (!slots.isSent) return;
    if (rest.length > 0) receiveParts(xhr, reply, rest);
    else finish(xhr, 'load');
  });
}

/** @param {XMLHttpRequest} xhr @param {Reply} reply */
function sendAsynchronously(xhr, reply) {
  fireProgress(xhr, 'loadstart');
  if (!xhrSlots.of(xhr).isSent) return;
  const { timeout } = xhrSlots.of(xhr);
  if (timeout > 0 && timeout < reply.latency)
    continueAfter(xhr, reply.label, timeout, () => finish(xhr, 'timeout'));
  else if (reply.fails) continueAfter(xhr, reply.label, reply.latency, () => finish(xhr, 'error'));
  else continueAfter(xhr, reply.label, reply.latency, () => receiveHeaders(xhr, reply));
}

/** @param {XMLHttpRequest} xhr @param {Reply} reply */
function sendSynchronously(xhr, reply) {
  const slots = xhrSlots.of(xhr);
  runtime.block(reply.label, reply.latency);
  if (reply.fails) {
    Object.assign(slots, { readyState: STATES.DONE, isSent: false });
    throw domException('NetworkError', failure('send', 'XMLHttpRequest', `Failed to load '${reply.url}'.`));
  }
  slots.reply = reply;
  finish(xhr, 'load');
}

/** @param {string} type @param {string} text @returns {unknown} */
function parseResponse(type, text) {
  if (type === 'arraybuffer') return new runtime.global.TextEncoder().encode(text).buffer;
  if (type === 'blob') return new runtime.global.Blob([text]);
  if (type !== 'json') runtime.refuse(`The responseType "${type}"`);
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

class XMLHttpRequest extends EventTarget {
  constructor() {
    super();
    const request = { method: '', url: '', isAsync: true };
    xhrSlots.set(this, { readyState: STATES.UNSENT, request, isSent: false, job: 0, ...SETTINGS });
  }

  /** @param {string} method @param {string} url @param {unknown[]} rest */
  open(method, url, ...rest) {
    const slots = xhrSlots.of(this);
    requireToken(method, 'open', 'method');
    runtime.cancel(slots.job, 'xhr.open');
    const isAsync = rest.length === 0 || Boolean(rest[0]);
    const request = { method: method.toUpperCase(), url, isAsync };
    Object.assign(slots, { request, isSent: false, reply: undefined, loaded: undefined, parsed: undefined });
    if (slots.readyState !== STATES.OPENED) enterState(this, STATES.OPENED);
  }

  /** The simulated server reads no headers. @param {string} name */
  setRequestHeader(name) {
    requireOpened(xhrSlots.of(this), 'setRequestHeader');
    requireToken(name, 'setRequestHeader', 'header field name');
  }

  /** @param {unknown} [body] */
  send(body) {
    const slots = xhrSlots.of(this);
    requireOpened(slots, 'send');
    const reply = serve({ ...slots.request, body: extractBody(body).content });
    slots.isSent = true;
    if (slots.request.isAsync) sendAsynchronously(this, reply);
    else sendSynchronously(this, reply);
  }

  abort() {
    const slots = xhrSlots.of(this);
    runtime.cancel(slots.job, 'xhr.abort');
    if (slots.isSent) finish(this, 'abort');
    if (slots.readyState === STATES.DONE)
      Object.assign(slots, { readyState: STATES.UNSENT, reply: undefined });
  }

  /** @param {unknown} name */
  getResponseHeader(name) {
    return headerValue(xhrSlots.of(this).reply?.headers ?? [], String(name).toLowerCase());
  }

  getAllResponseHeaders() {
    return (xhrSlots.of(this).reply?.headers ?? []).map(([name, value]) => `${name}: ${value}\r\n`).join('');
  }

  get status() {
    return xhrSlots.of(this).reply?.status ?? 0;
  }

  get statusText() {
    return xhrSlots.of(this).reply?.statusText ?? '';
  }

  get responseURL() {
    return xhrSlots.of(this).reply?.url ?? '';
  }

  get responseText() {
    const slots = xhrSlots.of(this);
    if (isText(slots)) return bodySoFar(slots);
    throw domException(
      'InvalidStateError',
      "Failed to read the 'responseText' property from 'XMLHttpRequest': The value is only accessible if the " +
        `object's 'responseType' is '' or 'text' (was '${slots.responseType}').`,
    );
  }

  get response() {
    const slots = xhrSlots.of(this);
    if (isText(slots)) return bodySoFar(slots);
    if (slots.readyState !== STATES.DONE || !slots.reply) return null;
    slots.parsed ??= parseResponse(slots.responseType, slots.reply.body);
    return slots.parsed;
  }
}

export function installXmlHttpRequest() {
  const { prototype } = XMLHttpRequest;
  defineEventType('ProgressEvent', { lengthComputable: false, loaded: 0, total: 0 });
  xhrSlots.expose(prototype, ['readyState']);
  xhrSlots.expose(prototype, ['responseType', 'timeout', 'withCredentials'], true);
  defineHandlers(prototype, words('readystatechange loadstart progress load error timeout abort loadend'));
  defineTargetKind(prototype, { label: () => 'xhr' });
  printFields(prototype, ['readyState', 'status', 'responseURL']);
  Object.assign(prototype, STATES);
  defineInterface('XMLHttpRequest', Object.assign(XMLHttpRequest, STATES), { prefix: 'xhr.' });
}
