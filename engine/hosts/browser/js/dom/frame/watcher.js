// What ResizeObserver and IntersectionObserver share: targets, a card that waits while they watch, and delivery.

import {
  asRecord,
  createInterface,
  declareSlots,
  printFields,
  runtime,
} from '../../../../common/js/web-idl.js';
import { natives } from '../../natives.js';
import { addLazyGlobal, globalNamed } from '../interfaces/wrappers.js';
import { doubtAbout } from '../layout/doubts.js';
import { layOutEverything } from '../layout/limits.js';
import { labelOf } from '../tree/tree.js';

/** @import { HiddenSlots, JobId, SomeFunction } from '../../../../common/js/types' */
/** @import { Box, Rect } from '../layout/types' */
/** @import { TreeNode } from '../tree/tree.js' */

/**
 * @template {{node: TreeNode}} [Target={node: TreeNode}]
 * @typedef {object} Watcher
 * @property {string} api
 * @property {'frame' | 'dom'} queue
 * @property {object} wrapper
 * @property {SomeFunction} callback
 * @property {Target[]} targets
 * @property {object[]} entries Those that wait to be delivered.
 * @property {JobId} job 0 if it has no card.
 * @property {boolean} isQueued
 * @property {JobId} [card]
 * @property {number} [site]
 */

/** @param {Rect} rect @param {string} [name] */
export const toDomRect = ({ x, y, width, height }, name = 'DOMRectReadOnly') =>
  asRecord(name, { x, y, width, height, top: y, right: x + width, bottom: y + height, left: x });

/** The class of an observer's entries, which hold nothing but fields. @param {string} name @param {string[]} fields */
export function declareEntries(name, fields) {
  /** @type {HiddenSlots<Record<string, unknown>>} */
  const slots = declareSlots(name);
  function createType() {
    class Entry {}
    slots.expose(Entry.prototype, fields);
    printFields(Entry.prototype, fields);
    return createInterface(name, Entry, { isAbstract: true });
  }
  return {
    install: () => addLazyGlobal(name, createType),
    create: (/** @type {Record<string, unknown>} */ values) =>
      slots.create(/** @type {{prototype: object}} */ (globalNamed(name)), values),
  };
}

/** @param {Watcher} watcher */
function showCard(watcher) {
  const { api, queue, callback, card, site, targets, wrapper } = watcher;
  if (watcher.job !== 0 || targets.length === 0) return;
  const detail = labelOf(targets[0].node) + (targets.length > 1 ? ', …' : '');
  watcher.job = runtime.hold({ kind: 'observer', queue, api, detail, callback, card, site }, () => {
    const entries = watcher.entries.splice(0);
    watcher.job = 0;
    watcher.isQueued = false;
    if (entries.length > 0) runtime.invoke(callback, wrapper, [entries, wrapper]);
    showCard(watcher);
  });
  watcher.card ??= watcher.job;
}

/** @template {{node: TreeNode}} Target @param {Watcher<Target>} watcher @param {Target} target */
export function watch(watcher, target) {
  layOutEverything();
  watcher.targets.push(target);
  watcher.site ??= runtime.site();
  showCard(watcher);
  natives().requestObservedFrame();
}

/** @param {Watcher} watcher @param {TreeNode} [node] Without it, all. */
export function unwatch(watcher, node) {
  watcher.targets = watcher.targets.filter((target) => node && target.node !== node);
  if (!node) watcher.entries = [];
  if (watcher.targets.length > 0 || watcher.isQueued) return;
  runtime.cancel(watcher.job, node ? 'unobserve' : 'disconnect');
  watcher.job = 0;
}

/** @param {Watcher} watcher @param {object} entry */
export function report(watcher, entry) {
  watcher.entries.push(entry);
  if (watcher.isQueued) return;
  watcher.isQueued = true;
  natives().announceStep();
  runtime.enqueue(watcher.job);
}

/** @param {Watcher} watcher @param {Box} box @param {'width' | 'height' | 'rect'} what */
export function refuseIfInDoubt({ api }, box, what) {
  const doubt = box.node && doubtAbout(box, what);
  if (doubt)
    runtime.refuse(
      `The ${api} of ${labelOf(/** @type {TreeNode} */ (box.node))}, which depends on ${doubt},`,
    );
}
