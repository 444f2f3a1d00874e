// `perf_hooks`: observers of marks and measures, and the two measures of the loop itself.
/** @import { LearnerObject } from '../../types' */
import host from 'given:host';
import {
  codedError,
  invalidArgument,
  outOfRange,
  requireFunction,
  requireInteger,
  requireNumber,
} from '../../errors.js';
import { asFields, exportApis } from '../../members.js';
import { inImmediate } from '../chores.js';
import { exposeClass, printOnly } from '../classes.js';

/** @typedef {{name: string, entryType: string, startTime: number}} Entry */

const { runtime, natives } = host;

const NANOSECONDS_PER_MS = 1e6;
// The top of the first bucket of Node's histogram.
const PERCENTILE_OF_NOTHING = 511;
const ENTRY_TYPES = ['mark', 'measure'];

/** @type {Observer[]} */
let observers = [];
let isDeliveryDue = false;

/** @param {Entry[]} entries */
function listOf(entries) {
  const sorted = entries.sort((first, second) => first.startTime - second.startTime);
  return exportApis(runtime, 'list.', {
    getEntries: () => sorted.slice(),
    getEntriesByType: (type) => sorted.filter((entry) => entry.entryType === type),
    getEntriesByName: (name, type) =>
      sorted.filter((entry) => entry.name === name && (type ?? entry.entryType) === entry.entryType),
  });
}

function deliverSoon() {
  if (isDeliveryDue) return;
  isDeliveryDue = true;
  inImmediate('observe', () => {
    isDeliveryDue = false;
    for (const observer of observers.filter((each) => each._entries.length > 0))
      runtime.apply(observer._callback, observer, [listOf(observer.takeRecords()), observer]);
  });
}

class Observer {
  /** @param {unknown} callback */
  constructor(callback) {
    requireFunction(runtime, callback);
    this._callback = callback;
    /** @type {unknown[]} */
    this._types = [];
    /** @type {Entry[]} */
    this._entries = [];
  }

  /** @param {unknown} options */
  observe(options) {
    const { entryTypes, type, buffered } = asFields(options);
    if (entryTypes === undefined && type === undefined)
      throw codedError(
        TypeError,
        'ERR_MISSING_ARGS',
        'The "options.entryTypes" and "options.type" arguments must be specified',
      );
    if (entryTypes !== undefined && !Array.isArray(entryTypes))
      throw invalidArgument(runtime, 'options.entryTypes', 'string[]', entryTypes);
    this._types = entryTypes ?? [...this._types, type];
    for (const each of this._types)
      if (!ENTRY_TYPES.includes(`${each}`)) runtime.refuse(`The performance entry type "${each}"`);
    if (!observers.includes(this)) observers.push(this);
    if (buffered && type)
      for (const entry of runtime.global.performance.getEntriesByType(type)) this._take(entry);
  }

  /** @param {Entry} entry */
  _take(entry) {
    if (!this._types.includes(entry.entryType)) return;
    this._entries.push(entry);
    deliverSoon();
  }

  takeRecords() {
    return this._entries.splice(0, this._entries.length);
  }

  disconnect() {
    observers = observers.filter((each) => each !== this);
    this._types = [];
    this._entries = [];
  }
}

/** The gaps between the runs of a repeating timer, in nanoseconds. So an idle loop gives the resolution, not 0. */
class Histogram {
  /** @param {number} resolution */
  constructor(resolution) {
    this._resolution = resolution;
    this._sampler = 0;
    /** @type {{gap: number, count: number}[]} */
    this._samples = [];
  }

  /** From the shortest. */
  _collect() {
    const pairs = this._sampler === 0 ? [] : natives.takeSamples(this._sampler);
    for (let at = 0; at < pairs.length; at += 2)
      this._samples.push({ gap: Math.round(pairs[at] * NANOSECONDS_PER_MS), count: pairs[at + 1] });
    return this._samples.sort((first, second) => first.gap - second.gap);
  }

  /** @param {(gap: number) => number} term */
  _average(term) {
    return this._collect().reduce((sum, { gap, count }) => sum + term(gap) * count, 0) / this.count;
  }

  get count() {
    return this._collect().reduce((sum, { count }) => sum + count, 0);
  }

  get min() {
    return this._collect()[0]?.gap ?? 2 ** 63;
  }

  get max() {
    return this._collect().at(-1)?.gap ?? 0;
  }

  get mean() {
    return this._average((gap) => gap);
  }

  get stddev() {
    const { mean } = this;
    return Math.sqrt(this._average((gap) => (gap - mean) ** 2));
  }

  get exceeds() {
    return 0;
  }

  get percentiles() {
    return new Map(
      [0, 50, 75, 87.5, 100].map((share) => [share, share === 0 ? this.min : this.percentile(share)]),
    );
  }

  /** @param {unknown} share */
  percentile(share) {
    requireNumber(runtime, share, 'percentile');
    if (!(share > 0 && share <= 100)) throw outOfRange('percentile', '> 0 && <= 100', share);
    let left = Math.max(1, Math.round((share / 100) * this.count));
    for (const { gap, count } of this._samples) {
      left -= count;
      if (left <= 0) return gap;
    }
    return PERCENTILE_OF_NOTHING;
  }

  enable() {
    if (this._sampler !== 0) return false;
    this._sampler = natives.startSampling(this._resolution, runtime.now());
    return true;
  }

  disable() {
    if (this._sampler === 0) return false;
    this._collect();
    natives.stopSampling(this._sampler);
    this._sampler = 0;
    return true;
  }

  reset() {
    this._collect().length = 0;
    // Node also forgets when the timer last ran.
    if (this.disable()) this.enable();
  }
}
printOnly(Histogram.prototype, 'min max mean exceeds stddev count');
const DelayHistogram = exposeClass('ELDHistogram', Histogram, 'histogram.');

/** @param {number} idle @param {number} active */
const utilizationOf = (idle, active) => ({ idle, active, utilization: active / (idle + active) });

/** @param {unknown} [since] @param {unknown} [earlier] With this, it is the difference of the two. */
function eventLoopUtilization(since, earlier) {
  if (natives.loopStart() < 0) return { idle: 0, active: 0, utilization: 0 };
  const idle = natives.loopIdleMs();
  const now = { idle, active: runtime.now() - natives.loopStart() - idle };
  /** @type {LearnerObject[]} */
  const [end, start] = earlier
    ? [asFields(since), asFields(earlier)]
    : [now, since ? asFields(since) : { idle: 0, active: 0 }];
  return utilizationOf(Number(end.idle) - Number(start.idle), Number(end.active) - Number(start.active));
}

export function createPerfHooks() {
  host.web.listenForEntries((entry) => {
    for (const observer of observers) observer._take(entry);
  });
  const functions = exportApis(runtime, '', {
    eventLoopUtilization,
    monitorEventLoopDelay(options) {
      const { resolution = 10 } = asFields(options);
      requireInteger(runtime, resolution, 'options.resolution', 1);
      return new DelayHistogram(resolution);
    },
  });
  return {
    ...functions,
    PerformanceObserver: exposeClass('PerformanceObserver', Observer, 'observer.'),
    performance: runtime.global.performance,
  };
}
