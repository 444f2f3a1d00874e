// https://websockets.spec.whatwg.org/

import services from 'given:connections';
import { bytesOf } from '../../../common/js/network/content.js';
import { isToken } from '../../../common/js/network/headers.js';
import { blobSlots } from '../../../common/js/shared/blob-slots.js';
import {
  constructionFailure,
  createInterface,
  declareSlots,
  failure,
  printFields,
  runtime,
} from '../../../common/js/web-idl.js';
import { natives } from '../natives.js';
import { Link, parseOrThrow } from './link.js';

/** @import { HiddenSlots } from '../../../common/js/types' */

/**
 * @typedef {object} SocketSlots
 * @property {string} url
 * @property {number} readyState
 * @property {string} protocol
 * @property {string} extensions
 * @property {string} binaryType
 * @property {Link} link
 * @property {{task: number, size: number}} sent Bytes leave once the task that sent them is over.
 * @property {number} unsent Those that were given to it too late.
 */

const { EventTarget, defineHandlers, defineTargetKind, domException, fire } = services;

const NAME = 'WebSocket';
const STATES = { CONNECTING: 0, OPEN: 1, CLOSING: 2, CLOSED: 3 };
const CODES = { normal: 1000, none: 1005, abnormal: 1006 };
const MOST_REASON_BYTES = 123;

/** @type {HiddenSlots<SocketSlots>} */
const socketSlots = declareSlots(NAME);

/** @param {string} reason */
const badArgument = (reason) => domException('SyntaxError', constructionFailure(NAME, reason));

/** @param {string} given */
function socketUrlOf(given) {
  const { href, protocol } = parseOrThrow(given, constructionFailure(NAME, `The URL '${given}' is invalid.`));
  const [, fragment] = href.split('#');
  if (!/^(http|ws)s?:$/.test(protocol)) {
    const scheme = protocol.slice(0, -1);
    throw badArgument(
      `The URL's scheme must be either 'http', 'https', 'ws', or 'wss'. '${scheme}' is not allowed.`,
    );
  }
  if (fragment === undefined) return href.replace(/^http/, 'ws');
  throw badArgument(
    `The URL contains a fragment identifier ('${fragment}'). Fragment identifiers are not allowed in WebSocket URLs.`,
  );
}

/** The server takes the first. @param {string[]} offered */
function chooseProtocol(offered) {
  offered.forEach((name, index) => {
    if (!isToken(name)) throw badArgument(`The subprotocol '${name}' is invalid.`);
    if (offered.indexOf(name) < index) throw badArgument(`The subprotocol '${name}' is duplicated.`);
  });
  return offered[0] ?? '';
}

/** @param {WebSocket} socket @param {number} code @param {string} [reason] */
function finish(socket, code, reason = '') {
  const wasClean = code !== CODES.abnormal;
  socketSlots.of(socket).readyState = STATES.CLOSED;
  if (!wasClean) fire(socket, 'error');
  fire(socket, 'close', { wasClean, code, reason }, 'CloseEvent');
}

/** @param {WebSocket} socket @param {unknown} sent Text, or a Blob. */
function deliver(socket, sent) {
  const { binaryType, url } = socketSlots.of(socket);
  const blob = binaryType === 'arraybuffer' ? blobSlots.find(sent) : undefined;
  const data = blob ? bytesOf(blob.bytes).buffer : sent;
  fire(socket, 'message', { data, origin: services.parseUrl(url).origin }, 'MessageEvent');
}

/** @param {unknown} data */
const blobOf = (data) => runtime.runUnseen(() => new runtime.global.Blob([data]));

/** @param {SocketSlots} slots */
const sentInThisTask = ({ sent }) => (sent.task === natives().currentTask() ? sent.size : 0);

class WebSocket extends EventTarget {
  /** @param {string} given @param {string | string[]} [protocols] */
  constructor(given, protocols = []) {
    super();
    const url = socketUrlOf(given);
    const protocol = chooseProtocol(typeof protocols === 'string' ? [protocols] : protocols);
    const link = new Link(NAME, url, {
      onOpen: () => {
        Object.assign(socketSlots.of(this), { readyState: STATES.OPEN, protocol });
        fire(this, 'open');
      },
      onFailure: () => finish(this, CODES.abnormal),
      onMessage: ({ data }) => deliver(this, data),
      onEnd: () => finish(this, CODES.normal),
    });
    const settings = { protocol: '', extensions: '', binaryType: 'blob' };
    socketSlots.set(this, {
      url,
      readyState: STATES.CONNECTING,
      link,
      sent: { task: 0, size: 0 },
      unsent: 0,
      ...settings,
    });
  }

  get bufferedAmount() {
    const slots = socketSlots.of(this);
    return sentInThisTask(slots) + slots.unsent;
  }

  /** @param {unknown} data */
  send(data) {
    const slots = socketSlots.of(this);
    const { link, readyState } = slots;
    if (readyState === STATES.CONNECTING)
      throw domException('InvalidStateError', failure('send', NAME, 'Still in CONNECTING state.'));
    const blob = blobOf(data);
    const { size } = blobSlots.of(blob);
    if (readyState !== STATES.OPEN) {
      slots.unsent += size;
      return;
    }
    slots.sent = { task: natives().currentTask(), size: sentInThisTask(slots) + size };
    if (link.rule.echoes)
      link.pushAfter(link.latency, { event: 'message', data: typeof data === 'string' ? data : blob });
  }

  /** @param {number} [code] @param {string} [reason] */
  close(code, reason = '') {
    const slots = socketSlots.of(this);
    const { link, readyState } = slots;
    if (code !== undefined && code !== CODES.normal && (code < 3000 || code > 4999)) {
      const why = `The close code must be either 1000, or between 3000 and 4999. ${code} is neither.`;
      throw domException('InvalidAccessError', failure('close', NAME, why));
    }
    if (reason && blobSlots.of(blobOf(reason)).size > MOST_REASON_BYTES) {
      const why = `The close reason must not be greater than ${MOST_REASON_BYTES} UTF-8 bytes.`;
      throw domException('SyntaxError', failure('close', NAME, why));
    }
    if (readyState >= STATES.CLOSING) return;
    slots.readyState = STATES.CLOSING;
    link.drop();
    if (readyState === STATES.CONNECTING) link.after(0, () => finish(this, CODES.abnormal));
    else link.after(link.latency, () => finish(this, code ?? (reason ? CODES.normal : CODES.none), reason));
  }
}

export function createWebSocket() {
  const { prototype } = WebSocket;
  socketSlots.expose(prototype, ['url', 'readyState', 'protocol', 'extensions']);
  socketSlots.expose(prototype, ['binaryType'], true);
  defineHandlers(prototype, ['open', 'message', 'error', 'close']);
  defineTargetKind(prototype, { label: () => 'socket' });
  printFields(prototype, ['url', 'readyState']);
  Object.assign(prototype, STATES);
  return createInterface(NAME, Object.assign(WebSocket, STATES), { prefix: 'socket.' });
}
