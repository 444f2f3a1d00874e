// https://dom.spec.whatwg.org/#mutation-observers

import {
  createInterface,
  declareSlots,
  failure,
  printFields,
  runtime,
  toDictionary,
} from '../../../../common/js/web-idl.js';
import { createNodeList } from '../interfaces/collections.js';
import { labelOf, nodeOf } from './tree.js';
import { addGlobal, wrap } from '../interfaces/wrappers.js';

/** @import { EventTarget, HiddenSlots, JobId, SomeFunction } from '../../../../common/js/types' */
/** @import { TreeNode } from './tree.js' */
/** @typedef {'attributes' | 'characterData' | 'childList'} ChangeType */
/** @typedef {{observer: Observer, options: Options}} Registration */

/**
 * @typedef {Record<ChangeType | 'subtree' | 'attributeOldValue' | 'characterDataOldValue', boolean>
 *   & {attributeFilter: string[] | undefined}} Options
 */

/**
 * @typedef {object} RecordSlots
 * @property {ChangeType} type
 * @property {EventTarget} target
 * @property {object} addedNodes
 * @property {object} removedNodes
 * @property {EventTarget | null} previousSibling
 * @property {EventTarget | null} nextSibling
 * @property {string | null} attributeName
 * @property {string | null} oldValue
 */

/**
 * @typedef {object} Observer
 * @property {number} order Observers are told in the order of their creation.
 * @property {MutationObserver} wrapper
 * @property {SomeFunction} callback
 * @property {MutationRecord[]} records
 * @property {TreeNode[]} targets
 * @property {JobId} job Its card, which waits while it watches. 0 if it has none.
 * @property {JobId} [card]
 * @property {number} [site]
 */

/**
 * @typedef {object} Change
 * @property {string} [name] Of an attribute.
 * @property {string} [oldValue]
 * @property {TreeNode[]} [added]
 * @property {TreeNode[]} [removed]
 * @property {TreeNode | null} [previous]
 * @property {TreeNode | null} [next]
 */

/** @type {HiddenSlots<Observer>} */
const observerSlots = declareSlots('MutationObserver');
/** @type {HiddenSlots<RecordSlots>} */
const recordSlots = declareSlots('MutationRecord');

/** @type {(keyof RecordSlots)[]} */
const RECORD_FIELDS = ['type', 'target', 'addedNodes', 'removedNodes', 'attributeName', 'oldValue'];

/** @type {Observer[]} */
const pending = [];
/** @type {Observer | undefined} The one whose card stands for the microtask that tells them all. */
let queued;
let observerCount = 0;

class MutationRecord {}

/** @param {Observer} observer */
function showCard(observer) {
  const { callback, card, site, targets } = observer;
  if (observer.job !== 0 || targets.length === 0) return;
  const spec = { api: 'MutationObserver', detail: labelOf(targets[0]), callback, card, site };
  observer.job = runtime.hold({ kind: 'observer', queue: 'microtask', ...spec }, notifyObservers);
  observer.card ??= observer.job;
}

/** https://dom.spec.whatwg.org/#notify-mutation-observers */
function notifyObservers() {
  const runner = /** @type {Observer} */ (queued);
  queued = undefined;
  runner.job = 0;
  for (const observer of pending.splice(0).sort((first, second) => first.order - second.order)) {
    const { callback, wrapper } = observer;
    const records = observer.records.splice(0);
    const job = observer === runner ? runtime.runningJob() : 0;
    if (records.length > 0) runtime.invoke(callback, wrapper, [records, wrapper], job);
  }
  showCard(runner);
}

/** @param {Observer} observer @param {MutationRecord} record */
function deliver(observer, record) {
  observer.records.push(record);
  if (!pending.includes(observer)) pending.push(observer);
  if (queued) return;
  queued = observer;
  showCard(observer);
  runtime.enqueue(observer.job);
}

/**
 * https://dom.spec.whatwg.org/#queue-a-mutation-record
 * @param {ChangeType} type
 * @param {TreeNode} target
 * @param {Change} change
 */
export function queueMutationRecord(type, target, change) {
  if (observerCount === 0) return;
  /** @type {Map<Observer, boolean>} Whether each wants the old value. */
  const interested = new Map();
  for (let /** @type {TreeNode | null} */ node = target; node; node = node.parent) {
    for (const { observer, options } of node.registrations ?? []) {
      if (!options[type] || (node !== target && !options.subtree)) continue;
      if (change.name && options.attributeFilter?.includes(change.name) === false) continue;
      const wantsOld = type === 'attributes' ? options.attributeOldValue : options.characterDataOldValue;
      interested.set(observer, interested.get(observer) || wantsOld);
    }
  }
  interested.forEach((wantsOld, observer) => {
    const slots = {
      type,
      target: wrap(target),
      addedNodes: createNodeList(change.added ?? []),
      removedNodes: createNodeList(change.removed ?? []),
      previousSibling: wrap(change.previous),
      nextSibling: wrap(change.next),
      attributeName: change.name ?? null,
      oldValue: wantsOld ? (change.oldValue ?? null) : null,
    };
    deliver(observer, recordSlots.create(MutationRecord, slots));
  });
}

/** @param {unknown} value @returns {Options} */
function optionsFrom(value) {
  const given = toDictionary(value);
  const { attributeFilter, attributeOldValue, characterDataOldValue } = given;
  const options = {
    attributes: Boolean(given.attributes ?? (attributeOldValue !== undefined || attributeFilter)),
    characterData: Boolean(given.characterData ?? characterDataOldValue !== undefined),
    childList: Boolean(given.childList),
    subtree: Boolean(given.subtree),
    attributeOldValue: Boolean(attributeOldValue),
    characterDataOldValue: Boolean(characterDataOldValue),
    attributeFilter: /** @type {string[] | undefined} */ (attributeFilter),
  };
  if (options.attributes || options.characterData || options.childList) return options;
  const reason =
    "The options object must set at least one of 'attributes', 'characterData', or 'childList' to true.";
  throw new TypeError(failure('observe', 'MutationObserver', reason));
}

/** @param {TreeNode} node @param {Observer} observer */
const registrationsBesides = (node, observer) =>
  (node.registrations ?? []).filter((each) => each.observer !== observer);

class MutationObserver {
  /** @param {import('../../../../common/js/types').Callable} callback */
  constructor(callback) {
    observerSlots.set(this, {
      order: ++observerCount,
      wrapper: this,
      callback,
      records: [],
      targets: [],
      job: 0,
    });
  }

  /** @param {unknown} target @param {unknown} [options] */
  observe(target, options) {
    const observer = observerSlots.of(this);
    const node = nodeOf(target);
    node.registrations = registrationsBesides(node, observer).concat({
      observer,
      options: optionsFrom(options),
    });
    observer.targets.push(node);
    observer.site ??= runtime.site();
    showCard(observer);
  }

  disconnect() {
    const observer = observerSlots.of(this);
    for (const node of observer.targets.splice(0)) node.registrations = registrationsBesides(node, observer);
    observer.records = [];
    if (observer === queued) return;
    runtime.cancel(observer.job, 'disconnect');
    observer.job = 0;
  }

  takeRecords() {
    return observerSlots.of(this).records.splice(0);
  }
}

export function installMutationObserver() {
  recordSlots.expose(MutationRecord.prototype, [...RECORD_FIELDS, 'previousSibling', 'nextSibling']);
  printFields(MutationRecord.prototype, RECORD_FIELDS);
  addGlobal('MutationRecord', createInterface('MutationRecord', MutationRecord, { isAbstract: true }));
  addGlobal(
    'MutationObserver',
    createInterface('MutationObserver', MutationObserver, { prefix: 'observer.' }),
  );
}
