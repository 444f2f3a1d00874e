// Runs an operation on the thread pool, one trip at a time, as one card.
/** @import { Host } from '../types' */

/**
 * @typedef {object} Trip
 * @property {string} name What the pool thread does: "open".
 * @property {number} ms
 * @property {() => unknown} [work] Takes effect when the trip ends. What it throws ends the operation.
 *
 * @typedef {object} Operation
 * @property {string} api
 * @property {string} subject What it works on: a file's name.
 * @property {Trip[]} trips The result is that of the last one that gives any.
 */

/**
 * @param {Host} host
 * @param {Operation} operation
 * @param {unknown} callback What the card is named after.
 * @param {(error: unknown, result?: unknown) => void} done
 */
export function runOnPool({ runtime, natives }, { api, subject, trips }, callback, done) {
  natives.startPool();
  const site = runtime.site();
  let card = 0;
  /** @type {unknown} */
  let result;

  /** @param {number} index */
  function submit(index) {
    const { name, ms, work } = trips[index];
    const later = trips.slice(index + 1).reduce((sum, trip) => sum + trip.ms, 0);
    const detail = trips.length > 1 ? `${subject} (${name})` : subject;
    const isLast = index + 1 === trips.length;
    // Node's own code hears of the earlier trips, so their cards do not name the callback.
    /** @type {Partial<import('../../../../runtime/js/runtime').JobSpec>} */
    const receiver = isLast ? { callback } : { role: 'poolStep' };
    const job = natives.submitToPool(
      { ...receiver, kind: 'poolWork', queue: 'io', api, detail, card, site },
      ms,
      later,
      () => {
        try {
          result = work?.() ?? result;
        } catch (error) {
          return done(error);
        }
        if (isLast) return done(null, result);
        runtime.note('node.anotherTrip', trips[index + 1].name);
        submit(index + 1);
      },
    );
    card ||= job;
  }
  submit(0);
}

/**
 * The same work with no pool: the main thread does it, and can do nothing else meanwhile.
 * @param {Host} host
 * @param {Operation} operation
 */
export function runBlocking({ runtime }, { api, trips }) {
  runtime.block(
    api,
    trips.reduce((sum, trip) => sum + trip.ms, 0),
  );
  return trips.reduce((/** @type {unknown} */ result, trip) => trip.work?.() ?? result, undefined);
}
