// What every postMessage shares: the copy of the data, its card, and the event that it ends as.

import { fire } from '../dispatch.js';
import { defineEventType } from '../event.js';
import { deserialize, serialize } from '../shared/index.js';
import { failure, runtime } from '../web-idl.js';
import { threadNatives } from './natives.js';

/** @import { EventTarget, JobSpec } from '../types' */

/** A payload starts with one of these. A worker's uncaught errors share the line with its messages. */
export const MESSAGE = 'M';
export const ERROR = 'E';

/** @type {Record<number, (kind: string, body: string) => void>} By port. */
const receivers = {};

/** @param {number} port @param {(kind: string, body: string) => void} receiver */
export function listenAt(port, receiver) {
  receivers[port] = receiver;
}

/** The task that loop::Ports has queued. A host's entry returns this to C++. @param {number} port @param {string} payload */
export function receiveMessage(port, payload) {
  receivers[port](payload[0], payload.slice(1));
}

/** @param {unknown} data @returns {JobSpec} */
export const cardOf = (data) => ({
  kind: 'message',
  queue: 'message',
  api: 'message',
  detail: runtime.preview(data),
});

/** @param {number} port @param {string} type The interface, for errors. @param {unknown[]} args */
export function postThrough(port, type, args) {
  // The card is made first, because a transfer empties what it shows.
  const card = cardOf(args[0]);
  const envelope = serialize(args[0], args[1], failure('postMessage', type, ''));
  threadNatives().postToPort(port, card, MESSAGE + envelope);
}

/** @param {EventTarget} target @param {string} envelope @param {{origin?: string, source?: EventTarget}} [fields] */
export function fireMessage(target, envelope, fields) {
  const { value, ports } = deserialize(envelope);
  fire(target, 'message', { data: value, ports: Object.freeze(ports), ...fields }, 'MessageEvent');
}

export function installMessageEvent() {
  const fields = { data: null, origin: '', lastEventId: '', source: null, ports: Object.freeze([]) };
  defineEventType('MessageEvent', fields);
}
