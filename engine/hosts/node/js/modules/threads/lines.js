// The ports of ../../../../../loop/threads/ports.h, as this thread sees them: what is sent, and who receives it.
/** @import { Chore, JobSpec } from '../../types' */
import host from 'given:host';
import { isSequence } from '../../../../common/js/web-idl.js';

const { runtime, natives, web } = host;

/** @type {Record<number, ((payload: string) => void) | undefined>} By port. An empty payload says that its peer has closed. */
const receivers = {};

/** @param {number} port @param {(payload: string) => void} receiver */
export function listenAt(port, receiver) {
  receivers[port] = receiver;
}

/** @param {number} port @param {string} payload */
export const receive = (port, payload) => receivers[port]?.(payload);

/** @param {Chore} chore @param {string} detail @returns {JobSpec} */
export const choreCard = (chore, detail) => ({
  kind: 'message',
  queue: 'message',
  api: 'message',
  chore,
  detail,
});

/** @param {unknown} transfer */
const listOf = (transfer) => (isSequence(transfer) ? Array.from(transfer) : transfer);

/** @param {number} port @param {unknown} value @param {unknown} [transfer] */
export function post(port, value, transfer) {
  // The card is made first, because a transfer empties what it shows.
  const detail = runtime.preview(value);
  const payload = web.serialize(value, listOf(transfer), '');
  if (port !== 0)
    natives.postToPort(port, { kind: 'message', queue: 'message', api: 'message', detail }, payload);
}

/** A card that is never queued. It stands for something open, which keeps the thread alive. */
export class OpenHandle {
  /** @param {Chore} chore @param {string} api @param {string} detail */
  constructor(chore, api, detail) {
    /** @type {JobSpec} */
    this.spec = { kind: 'handle', queue: 'message', chore, api, detail };
    this.job = 0;
    this.isReferenced = false;
  }

  /** @param {boolean} isReferenced */
  setReferenced(isReferenced) {
    this.isReferenced = isReferenced;
    if (isReferenced) this.job ||= runtime.hold(this.spec);
    natives.setReferenced(this.job, isReferenced);
  }

  /** @param {string} [api] */
  release(api) {
    runtime.cancel(this.job, api);
    this.job = 0;
    this.isReferenced = false;
  }
}
