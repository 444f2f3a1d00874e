// https://drafts.csswg.org/resize-observer/

import {
  asRecord,
  createInterface,
  declareSlots,
  runtime,
  toDictionary,
} from '../../../../common/js/web-idl.js';
import { natives } from '../../natives.js';
import { addLazyGlobal, wrap } from '../interfaces/wrappers.js';
import { nodeOf } from '../tree/tree.js';
import { services } from '../window-services.js';
import { declareEntries, refuseIfInDoubt, report, toDomRect, unwatch, watch } from './watcher.js';

/** @import { Callable, HiddenSlots } from '../../../../common/js/types' */
/** @import { TreeNode } from '../tree/tree.js' */
/** @typedef {import('./watcher.js').Watcher<{node: TreeNode, measures: string, lastSize?: string}>} Observer */

const ENTRY_FIELDS = [
  'target',
  'contentRect',
  'contentBoxSize',
  'borderBoxSize',
  'devicePixelContentBoxSize',
];
const LOOP_MESSAGE = 'ResizeObserver loop completed with undelivered notifications.';

/** @type {HiddenSlots<Observer>} */
const observerSlots = declareSlots('ResizeObserver');
const entries = declareEntries('ResizeObserverEntry', ENTRY_FIELDS);

/** @type {Observer[]} */
const observers = [];
/** Within one frame, each round reports only what lies deeper than the last one's shallowest. So they end. */
let depthDone = 0;

/** @param {TreeNode | null} node @returns {number} */
const depthOf = (node) => (node ? 1 + depthOf(node.parent) : 0);

/** @param {TreeNode} node */
function sizesOf({ box }) {
  if (!box || box.kind === 'inline')
    return { content: { x: 0, y: 0, width: 0, height: 0 }, border: { width: 0, height: 0 } };
  const [width, height] = [box.width - box.frameWidth, box.height - box.frameHeight];
  return { content: { x: box.padding.left, y: box.padding.top, width, height }, border: box };
}

/** @param {number} inlineSize @param {number} blockSize */
const sizeList = (inlineSize, blockSize) =>
  Object.freeze([asRecord('ResizeObserverSize', { inlineSize, blockSize })]);

/** @param {TreeNode} node */
function entryFor(node) {
  const { content, border } = sizesOf(node);
  return entries.create({
    target: wrap(node),
    contentRect: toDomRect(content),
    contentBoxSize: sizeList(content.width, content.height),
    borderBoxSize: sizeList(border.width, border.height),
    devicePixelContentBoxSize: sizeList(Math.round(content.width), Math.round(content.height)),
  });
}

/** Chromium tells `error` listeners, and prints nothing. */
function reportLoop() {
  const { global } = runtime;
  natives().requestObservedFrame();
  if (!services.hasListener(global, 'error')) return runtime.note('browser.resizeLoop');
  const init = { message: LOOP_MESSAGE, filename: global.location.href, error: null, cancelable: true };
  natives().announceStep();
  runtime.post({ kind: 'event', queue: 'frame', api: 'error', detail: 'window' }, () => {
    services.fire(global, 'error', init, 'ErrorEvent');
  });
}

export function beginResizeRounds() {
  depthDone = 0;
}

/** One round. The layout must be up to date. */
export function queueResizeObservers() {
  if (depthDone === Infinity) return;
  let shallowest = Infinity;
  let hasSkipped = false;
  for (const observer of observers) {
    for (const target of observer.targets) {
      const { node } = target;
      const { width, height } = sizesOf(node)[target.measures === 'border-box' ? 'border' : 'content'];
      if (`${width} ${height}` === target.lastSize) continue;
      const depth = depthOf(node);
      hasSkipped ||= depth <= depthDone;
      if (depth <= depthDone) continue;
      for (const size of /** @type {const} */ (['width', 'height']))
        if (node.box) refuseIfInDoubt(observer, node.box, size);
      target.lastSize = `${width} ${height}`;
      shallowest = Math.min(shallowest, depth);
      report(observer, entryFor(node));
    }
  }
  depthDone = shallowest;
  if (hasSkipped && shallowest === Infinity) reportLoop();
}

class ResizeObserver {
  /** @param {Callable} callback */
  constructor(callback) {
    /** @type {Observer} */
    const observer = {
      api: 'ResizeObserver',
      queue: 'frame',
      wrapper: this,
      callback,
      targets: [],
      entries: [],
      job: 0,
      isQueued: false,
    };
    observerSlots.set(this, observer);
    observers.push(observer);
  }

  /** @param {unknown} target @param {unknown} [options] */
  observe(target, options) {
    const [observer, node] = [observerSlots.of(this), nodeOf(target)];
    const measures = String(toDictionary(options).box ?? 'content-box');
    if (observer.targets.some((each) => each.node === node && each.measures === measures)) return;
    observer.targets = observer.targets.filter((each) => each.node !== node);
    watch(observer, { node, measures });
  }

  /** @param {unknown} target */
  unobserve(target) {
    unwatch(observerSlots.of(this), nodeOf(target));
  }

  disconnect() {
    unwatch(observerSlots.of(this));
  }
}

export function installResizeObserver() {
  addLazyGlobal('ResizeObserver', () =>
    createInterface('ResizeObserver', ResizeObserver, { prefix: 'observer.' }),
  );
  entries.install();
}
