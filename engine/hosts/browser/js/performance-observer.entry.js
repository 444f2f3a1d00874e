// https://w3c.github.io/performance-timeline/#the-performanceobserver-interface

import {
  asRecord,
  connect,
  createInterface,
  declareSlots,
  failure,
  runtime,
  words,
} from '../../common/js/web-idl.js';

/** @import { Entry } from '../../common/js/performance.js' */
/** @import { Callable, HiddenSlots } from '../../common/js/types' */

/**
 * @typedef {object} Observer
 * @property {PerformanceObserver} wrapper
 * @property {Callable} callback
 * @property {string[]} types
 * @property {Entry[]} entries Those that it has not been given yet.
 * @property {number} job Its card, while it observes.
 * @property {number} [card]
 * @property {number} [site]
 * @property {'type' | 'entryTypes'} [style] It must keep to that of its first `observe`.
 * @property {boolean} [isFresh] It has not been called since an `observe`.
 */

const NAME = 'PerformanceObserver';
const SIMULATED_TYPES = ['mark', 'measure', 'longtask'];
const TYPES_OF_WORKER = 'mark measure resource';
const TYPES_OF_WINDOW = `element event first-input interaction-contentful-paint largest-contentful-paint layout-shift
  long-animation-frame longtask mark measure navigation paint resource soft-navigation visibility-state`;
const CHANGES_OF_STYLE = {
  type: 'This observer has performed observe({entryTypes:...}, therefore it cannot perform observe({type:...})',
  entryTypes:
    'This PerformanceObserver has performed observe({type:...}, therefore it cannot perform observe({entryTypes:...})',
};

/** @type {HiddenSlots<Observer>} */
const observerSlots = declareSlots(NAME);
/** @type {HiddenSlots<{entries: Entry[]}>} */
const listSlots = declareSlots('PerformanceObserverEntryList');

/** @type {import('./scope/performance-observer.js').ObserverServices} */
let services;
/** @type {readonly string[]} */
let realTypes;
/** @type {Observer[]} */
let observing = [];
/** @type {Observer[]} One task calls them all. It is drawn as the card of the first. */
const due = [];

/** @param {Observer} observer */
function showCard(observer) {
  const { callback, card, site, types } = observer;
  if (observer.job !== 0 || types.length === 0) return;
  const spec = { api: NAME, detail: types.join(', '), callback, card, site };
  observer.job = runtime.hold({ kind: 'observer', queue: 'dom', ...spec }, deliver);
  observer.card ??= observer.job;
}

function deliver() {
  const [runner] = due;
  const task = runner.job;
  runner.job = 0;
  for (const observer of due.splice(0)) {
    const { callback, wrapper, isFresh } = observer;
    const job = observer === runner ? task : observer.job;
    const entries = observer.entries.splice(0).sort((first, second) => first.startTime - second.startTime);
    if (entries.length === 0) continue;
    observer.isFresh = false;
    const list = listSlots.create(PerformanceObserverEntryList, { entries });
    runtime.invoke(callback, wrapper, [list, wrapper, isFresh ? { droppedEntriesCount: 0 } : {}], job);
    runtime.checkpoint();
  }
  showCard(runner);
}

/** A long task is noted as bare fields, since most are never looked at. @param {Entry} entry */
function dress(entry) {
  if (entry.entryType !== 'longtask' || 'attribution' in entry) return entry;
  const container = { containerType: 'window', containerSrc: '', containerId: '', containerName: '' };
  const culprit = { name: 'unknown', entryType: 'taskattribution', startTime: 0, duration: 0, ...container };
  const attribution = Object.freeze([asRecord('TaskAttributionTiming', culprit)]);
  return asRecord('PerformanceLongTaskTiming', Object.assign(entry, { attribution }));
}

/** @param {Observer} observer @param {Entry} entry */
function give(observer, entry) {
  observer.entries.push(dress(entry));
  if (due.includes(observer) || due.push(observer) > 1) return;
  showCard(observer);
  runtime.enqueue(observer.job);
}

/** As in Chromium, a name that means nothing is passed over. @param {string[]} asked */
function knownAmong(asked) {
  const known = asked.filter((type) => realTypes.includes(type));
  const lacking = known.find((type) => !SIMULATED_TYPES.includes(type));
  if (lacking)
    runtime.refuse(
      `The performance entry type "${lacking}"`,
      'Marks, measures and long tasks can be observed.',
    );
  return known;
}

class PerformanceObserver {
  /** @param {Callable} callback */
  constructor(callback) {
    observerSlots.set(this, { wrapper: this, callback, types: [], entries: [], job: 0 });
  }

  /** @param {{type?: string, entryTypes?: string[], buffered?: boolean}} [options] */
  observe({ type, entryTypes, buffered } = {}) {
    const observer = observerSlots.of(this);
    if ((type === undefined) === (entryTypes === undefined)) {
      const rule = entryTypes ? 'not include both entryTypes and' : 'include either entryTypes or';
      throw new TypeError(failure('observe', NAME, `An observe() call must ${rule} type arguments.`));
    }
    const style = entryTypes ? 'entryTypes' : 'type';
    observer.style ??= style;
    if (observer.style !== style)
      throw services.domException(
        'InvalidModificationError',
        failure('observe', NAME, CHANGES_OF_STYLE[style]),
      );
    const types = knownAmong(entryTypes ?? [String(type)]);
    if (types.length === 0) return;
    observer.types = entryTypes ? types : observer.types.filter((each) => each !== type).concat(types);
    observer.isFresh = true;
    observer.site ??= runtime.site();
    if (!observing.includes(observer)) observing.push(observer);
    showCard(observer);
    for (const entry of buffered ? services.pastEntries() : [])
      if (entry.entryType === type) give(observer, entry);
  }

  disconnect() {
    const observer = observerSlots.of(this);
    observing = observing.filter((each) => each !== observer);
    Object.assign(observer, { types: [], entries: [] });
    if (observer === due[0]) return;
    runtime.cancel(observer.job, 'disconnect');
    observer.job = 0;
  }

  takeRecords() {
    return observerSlots.of(this).entries.splice(0);
  }
}

class PerformanceObserverEntryList {
  getEntries() {
    return listSlots.of(this).entries.slice();
  }

  /** @param {string} type */
  getEntriesByType(type) {
    return listSlots.of(this).entries.filter(({ entryType }) => entryType === type);
  }

  /** @param {string} name @param {string} [type] */
  getEntriesByName(name, type) {
    return listSlots
      .of(this)
      .entries.filter((each) => each.name === name && each.entryType === (type ?? each.entryType));
  }
}

/** @param {import('../../common/js/web-idl.js').Runtime} given @param {typeof services} shared */
export default function installPerformanceObserver(given, shared) {
  connect(given);
  services = shared;
  realTypes = Object.freeze(words('window' in runtime.global ? TYPES_OF_WINDOW : TYPES_OF_WORKER));
  services.listenForEntries((entry) => {
    for (const observer of observing) if (observer.types.includes(entry.entryType)) give(observer, entry);
  });
  Object.assign(PerformanceObserver, { supportedEntryTypes: realTypes });
  return {
    PerformanceObserver: createInterface(NAME, PerformanceObserver, { prefix: 'observer.' }),
    PerformanceObserverEntryList: createInterface(
      'PerformanceObserverEntryList',
      PerformanceObserverEntryList,
      {
        prefix: 'list.',
        isAbstract: true,
      },
    ),
  };
}
