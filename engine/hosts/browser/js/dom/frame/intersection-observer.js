// https://w3c.github.io/IntersectionObserver/. The frame finds what has changed, and a task after it tells the program.

import {
  createInterface,
  declareSlots,
  runtime,
  toDictionary,
  words,
} from '../../../../common/js/web-idl.js';
import { addLazyGlobal, wrap } from '../interfaces/wrappers.js';
import { windowBoxes } from '../layout/box.js';
import { mapped, matrixTo, overlapOf, paddingBoxOf, rectInWindow } from '../layout/geometry.js';
import { documentNode, nodeOf } from '../tree/tree.js';
import { services } from '../window-services.js';
import { declareEntries, refuseIfInDoubt, report, toDomRect, unwatch, watch } from './watcher.js';

/** @import { Callable, HiddenSlots } from '../../../../common/js/types' */
/** @import { Box, Rect } from '../layout/types' */
/** @import { TreeNode } from '../tree/tree.js' */

/**
 * @typedef {import('./watcher.js').Watcher<{node: TreeNode, lastLevel?: number}>
 *   & {root: TreeNode | null, margins: string[], thresholds: readonly number[]}} Observer
 */

const ENTRY_FIELDS = words(
  'time rootBounds boundingClientRect intersectionRect isIntersecting isVisible intersectionRatio target',
);
const NOWHERE = { x: 0, y: 0, width: 0, height: 0 };
const FAILED = "Failed to construct 'IntersectionObserver': ";

/** @type {HiddenSlots<Observer>} */
const observerSlots = declareSlots('IntersectionObserver');
const entries = declareEntries('IntersectionObserverEntry', ENTRY_FIELDS);
/** @type {Observer[]} */
const observers = [];

/** Top, right, bottom, left. @param {string} text */
function marginsFrom(text) {
  const given = text.trim() === '' ? ['0px'] : words(text.trim().toLowerCase());
  if (given.length > 4)
    throw services.domException('SyntaxError', `${FAILED}Extra text found at the end of rootMargin.`);
  if (!given.every((each) => /^[+-]?(\d*\.)?\d+(px|%)$/.test(each)))
    throw services.domException(
      'SyntaxError',
      `${FAILED}rootMargin must be specified in absolute length units or percent.`,
    );
  const [top, right = top, bottom = top, left = right] = given.map((each) =>
    each.endsWith('%') ? `${Number.parseFloat(each)}%` : `${Math.floor(Number.parseFloat(each))}px`,
  );
  return [top, right, bottom, left];
}

/** @param {unknown} given */
function thresholdsFrom(given) {
  const all = (
    typeof given === 'object' && given ? Array.from(/** @type {unknown[]} */ (given)) : [given ?? 0]
  ).map(Number);
  if (!all.every((each) => each >= 0 && each <= 1))
    throw new RangeError(`${FAILED}Threshold values must be numbers between 0 and 1`);
  return Object.freeze(all.length > 0 ? all.sort((first, second) => first - second) : [0]);
}

/** @param {Box} box */
const clipOf = (box) => mapped(matrixTo(box), paddingBoxOf(box));

/** @param {Box} root @param {string[]} margins @returns {Rect} */
function boundsOf(root, margins) {
  const { x, y, width, height } = root.clips ? clipOf(root) : rectInWindow(root);
  const [top, right, bottom, left] = margins.map(
    (margin, side) =>
      Number.parseFloat(margin) * (margin.endsWith('%') ? (side % 2 ? width : height) / 100 : 1),
  );
  return { x: x - left, y: y - top, width: width + left + right, height: height + top + bottom };
}

/** @param {Observer} observer @param {TreeNode} node */
function measure(observer, { box }) {
  const root = observer.root && observer.root !== documentNode ? observer.root.box : windowBoxes().screen;
  /** @type {Rect[]} */
  const clips = [];
  let container = box?.container;
  for (; container && container !== root; container = container.container) {
    if (container.clips && container.node) clips.push(clipOf(container));
  }
  if (!box || !container) return { bounds: NOWHERE, rect: NOWHERE, overlap: undefined };
  refuseIfInDoubt(observer, box, 'rect');
  const [bounds, rect] = [boundsOf(container, observer.margins), rectInWindow(box)];
  /** @type {Rect | undefined} */
  let overlap = rect;
  for (const clip of [...clips, bounds]) overlap &&= overlapOf(overlap, clip);
  return { bounds, rect, overlap };
}

/** The layout must be up to date. */
export function updateIntersections() {
  for (const observer of observers) {
    for (const target of observer.targets) {
      const { bounds, rect, overlap } = measure(observer, target.node);
      const area = rect.width * rect.height;
      const ratio = !overlap ? 0 : area > 0 ? Math.fround((overlap.width * overlap.height) / area) : 1;
      const level = overlap ? observer.thresholds.filter((each) => Math.fround(each) <= ratio).length : 0;
      if (level === target.lastLevel) continue;
      target.lastLevel = level;
      const entry = entries.create({
        time: services.timestampOf(runtime.now()),
        rootBounds: toDomRect(bounds),
        boundingClientRect: toDomRect(rect),
        intersectionRect: toDomRect(overlap ?? NOWHERE),
        // Unlike the standard, Chromium says no below the lowest threshold.
        isIntersecting: level > 0,
        isVisible: false,
        intersectionRatio: ratio,
        target: wrap(target.node),
      });
      report(observer, entry);
    }
  }
}

class IntersectionObserver {
  /** @param {Callable} callback @param {unknown} [options] */
  constructor(callback, options) {
    const given = toDictionary(options);
    for (const name of ['delay', 'scrollMargin', 'trackVisibility']) {
      if (given[name]) runtime.refuse(`IntersectionObserver's option ${name}`);
    }
    /** @type {Observer} */
    const observer = {
      api: 'IntersectionObserver',
      queue: 'dom',
      wrapper: this,
      callback,
      targets: [],
      entries: [],
      job: 0,
      isQueued: false,
      root: given.root ? nodeOf(given.root) : null,
      margins: marginsFrom(String(given.rootMargin ?? '')),
      thresholds: thresholdsFrom(given.threshold),
    };
    observerSlots.set(this, observer);
    observers.push(observer);
  }

  get root() {
    return wrap(observerSlots.of(this).root);
  }

  get rootMargin() {
    return observerSlots.of(this).margins.join(' ');
  }

  get thresholds() {
    return Object.freeze(observerSlots.of(this).thresholds.map(Math.fround));
  }

  /** @param {unknown} target */
  observe(target) {
    const [observer, node] = [observerSlots.of(this), nodeOf(target)];
    if (!observer.targets.some((each) => each.node === node)) watch(observer, { node });
  }

  /** @param {unknown} target */
  unobserve(target) {
    unwatch(observerSlots.of(this), nodeOf(target));
  }

  disconnect() {
    unwatch(observerSlots.of(this));
  }

  takeRecords() {
    return observerSlots.of(this).entries.splice(0);
  }
}

export function installIntersectionObserver() {
  addLazyGlobal('IntersectionObserver', () =>
    createInterface('IntersectionObserver', IntersectionObserver, { prefix: 'observer.' }),
  );
  entries.install();
}
