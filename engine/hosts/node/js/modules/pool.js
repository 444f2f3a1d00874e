// Runs an operation on the thread pool, one trip at a time, as one card.
/** @import { Host, JobId, Signal } from '../types' */
import { abortError } from '../errors.js';

/**
 * @typedef {object} Trip
 * @property {string} name What the pool thread does: "open".
 * @property {number} ms
 * @property {() => void} [check] Throws what the trip would, and changes nothing.
 * @property {() => unknown} [work] Takes effect when the trip ends. What it throws ends the operation.
 *
 * @typedef {object} Operation
 * @property {string} api
 * @property {string} subject What it works on: a file's name.
 * @property {Trip[]} trips The result is that of the last one that gives any.
 * @property {Signal} [signal] Is looked at between two trips.
 * @property {{paths: string[], writes: boolean}} [files] The absolute paths that it touches.
 *
 * @typedef {{operation: Operation, job: JobId, isExposed: boolean, takeEffect(): void}} Underway
 */

/** @type {Underway[]} Only those that touch files. */
const underway = [];

/** @param {string} path @param {string} other */
const holds = (path, other) => `${other}/`.startsWith(`${path}/`);

/** Those whose pace decides what this one finds, or the other way round. @param {Operation} operation */
const rivalsOf = ({ files }) =>
  underway.filter(
    ({ operation: { files: theirs } }) =>
      (files?.writes || theirs?.writes) &&
      files?.paths.some((path) => theirs?.paths.some((other) => holds(path, other) || holds(other, path))),
  );

/** @param {Trip} trip */
function wouldFail({ check }) {
  try {
    check?.();
    return false;
  } catch {
    return true;
  }
}

/**
 * @param {Host} host
 * @param {Operation} operation
 * @param {unknown} callback What the card is named after.
 * @param {(error: unknown, result?: unknown) => void} done
 */
export function runOnPool({ runtime, natives }, operation, callback, done) {
  const { api, subject, trips, signal } = operation;
  if (signal?.aborted) return done(abortError(signal));
  natives.startPool();
  const site = runtime.site();
  const last = trips.length - 1;
  let card = 0;
  /** @type {Trip | undefined} */
  let unfinished;
  /** @type {unknown} */
  let result;
  /** @type {unknown} */
  let error = null;

  function takeEffect() {
    const trip = unfinished;
    unfinished = undefined;
    try {
      trip?.check?.();
      result = trip?.work?.() ?? result;
    } catch (thrown) {
      error = thrown;
    }
  }

  const rivals = rivalsOf(operation);
  /** @type {Underway} */
  const self = { operation, job: 0, isExposed: rivals.length > 0, takeEffect };
  for (const rival of rivals) {
    rival.isExposed = true;
    natives.exposeTrip(rival.job);
  }
  if (operation.files) underway.push(self);

  /** @param {number} index */
  function afterTrip(index) {
    takeEffect();
    if (index === last || (error && index === 0)) {
      if (operation.files) underway.splice(underway.indexOf(self), 1);
      return done(error, result);
    }
    if (!error && signal?.aborted && index + 1 < last) error = abortError(signal);
    // A file that has been opened is closed, whatever went wrong.
    const next = error ? last : index + 1;
    runtime.note('node.anotherTrip', trips[next].name);
    submit(next);
  }

  /** @param {number} index */
  function submit(index) {
    const trip = trips[index];
    const isLast = index === last || wouldFail(trip);
    const later = isLast ? 0 : trips.slice(index + 1).reduce((sum, each) => sum + each.ms, 0);
    const detail = trips.length > 1 ? `${subject} (${trip.name})` : subject;
    // Node's own code hears of the earlier trips, so their cards do not name the callback.
    /** @type {Partial<import('../../../../runtime/js/runtime').JobSpec>} */
    const receiver = isLast ? { callback } : { role: 'poolStep' };
    unfinished = trip;
    self.job = natives.submitToPool(
      { ...receiver, kind: 'poolWork', queue: 'io', api, detail, card, site },
      trip.ms,
      later,
      () => afterTrip(index),
    );
    if (self.isExposed) natives.exposeTrip(self.job);
    card ||= self.job;
  }
  submit(0);
}

/**
 * Before the main thread touches files: the pool may have got there first, though nothing has heard of it yet.
 * @param {Host} host
 * @param {Operation} operation
 */
export function meetWorkUnderway({ natives }, operation) {
  for (const rival of rivalsOf(operation)) if (natives.hasTripEnded(rival.job)) rival.takeEffect();
}

/**
 * The same work with no pool: the main thread does it, and can do nothing else meanwhile.
 * @param {Host} host
 * @param {Operation} operation
 */
export function runBlocking(host, operation) {
  const { api, trips } = operation;
  meetWorkUnderway(host, operation);
  host.runtime.block(
    api,
    trips.reduce((sum, trip) => sum + trip.ms, 0),
  );
  return trips.reduce((/** @type {unknown} */ result, trip) => {
    trip.check?.();
    return trip.work?.() ?? result;
  }, undefined);
}
