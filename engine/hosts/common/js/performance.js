// https://w3c.github.io/hr-time/ and https://w3c.github.io/user-timing/

import { asRecord, defineAccessor, isObject, runtime, toDictionary } from './web-idl.js';

/** @import { LearnerObject } from './types' */
/** @typedef {{name: string, entryType: string, startTime: number, duration: number, detail?: unknown}} Entry */

const MOST_UNLISTED = 200;

/** @type {Entry[]} */
let entries = [];
/** @type {Entry[]} */
const unlisted = [];
let origin = 0;
let ticksPerMs = 1;
/** @type {((entry: Entry) => void) | undefined} */
let onEntry;

/** For PerformanceObserver. @param {(entry: Entry) => void} listener */
export function listenForEntries(listener) {
  onEntry = listener;
}

/** Tells the observers of an entry that `performance` does not list. @param {Entry} entry */
export function announceEntry(entry) {
  if (unlisted.length < MOST_UNLISTED) unlisted.push(entry);
  onEntry?.(entry);
}

/** For an observer that asks for what it has missed. */
export const pastEntries = () => entries.concat(unlisted);

/** A worker's clock counts from its own start. */
export function startClock() {
  origin = runtime.now();
}

/** A moment of the run as a program sees it. @param {number} time */
export const timestampOf = (time) => Math.floor((time - origin) * ticksPerMs) / ticksPerMs;

const now = () => timestampOf(runtime.readClock());

/** @param {unknown} mark A mark's name, or a time. @param {number} otherwise */
function timeOf(mark, otherwise) {
  if (mark === undefined) return otherwise;
  if (typeof mark === 'number') return mark;
  const entry = entries.filter((each) => each.entryType === 'mark' && each.name === String(mark)).pop();
  if (entry) return entry.startTime;
  throw runtime.apiDialect.missingMark(String(mark));
}

/** @param {string} entryType @param {unknown} name @param {number} start @param {number} end @param {LearnerObject} options */
function addEntry(entryType, name, start, end, options) {
  const detail = options.detail ?? null;
  const entry = { name: String(name), entryType, startTime: start, duration: end - start, detail };
  entries.push(asRecord(entryType === 'mark' ? 'PerformanceMark' : 'PerformanceMeasure', entry));
  onEntry?.(entry);
  return entry;
}

/** @param {string} entryType @returns {(name?: unknown) => void} */
const clearer = (entryType) => (name) => {
  entries = entries.filter(
    (each) => each.entryType !== entryType || (name !== undefined && each.name !== String(name)),
  );
};

/** @param {number} [resolution] Ticks in a millisecond. Chromium coarsens its clock to ten. */
export function installPerformance(resolution = 10) {
  ticksPerMs = resolution;
  const performance = {};
  runtime.define(performance, Symbol.toStringTag, 'Performance');
  // Like Date.now(), it has no frame: a busy-wait would be nothing but frames.
  runtime.define(
    performance,
    'now',
    runtime.builtin('now', () => now()),
  );
  defineAccessor(performance, 'timeOrigin', () => runtime.epoch + origin);
  runtime.defineApis(performance, 'performance.', {
    /** @param {unknown} name @param {unknown} [given] */
    mark(name, given) {
      const options = toDictionary(given);
      const time = Number(options.startTime ?? now());
      return addEntry('mark', name, time, time, options);
    },
    /** @param {unknown} name @param {unknown} [from] @param {unknown} [to] */
    measure(name, from, to) {
      const options = isObject(from) ? from : { start: from, end: to };
      return addEntry('measure', name, timeOf(options.start, 0), timeOf(options.end, now()), options);
    },
    getEntries: () => entries.slice(),
    getEntriesByName: (/** @type {unknown} */ name, /** @type {unknown} */ type) =>
      entries.filter((each) => each.name === String(name) && (type === undefined || each.entryType === type)),
    getEntriesByType(/** @type {unknown} */ type) {
      if (type !== 'mark' && type !== 'measure') runtime.refuse(`The performance entry type "${type}"`);
      return entries.filter((each) => each.entryType === type);
    },
    clearMarks: clearer('mark'),
    clearMeasures: clearer('measure'),
  });
  runtime.define(runtime.global, 'performance', performance);
}
