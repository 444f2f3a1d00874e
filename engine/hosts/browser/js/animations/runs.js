// The animations that there are: what state each is in, and which of them a frame or an element has to look at.

import { natives } from '../natives.js';
import { page, timelineTime } from './page.js';
import { endTimeOf, IDLE, rounded, sampleAt } from './timing.js';

/** @import { TreeNode } from '../dom/tree/tree.js' */
/** @import { Effect, Run } from './types' */

const PRIORITIES = { transition: 0, animation: 1, script: 2 };

/** @type {Run[]} Those that move, or have changed since the last frame. */
let live = [];
let lastNumber = 0;
let isInsideRendering = false;

/** @param {Run['kind']} kind @param {Effect | null} effect @returns {Run} */
export function createRun(kind, effect) {
  /** @type {Run} */
  const run = {
    kind,
    number: ++lastNumber,
    id: '',
    effect,
    startTime: null,
    holdTime: null,
    rate: 1,
    ready: { isResolved: true },
    finished: { isResolved: false },
    replaceState: 'active',
    version: 0,
    seen: IDLE,
    name: '',
    rank: 0,
  };
  if (effect) effect.run = run;
  return run;
}

/** @param {Run} run */
export const endOf = ({ effect }) => (effect ? endTimeOf(effect.timing) : 0);

/** @param {Run} run */
export const effectiveRateOf = (run) => run.pendingRate ?? run.rate;

/** As if it had no end. @param {Run} run @param {number} now */
export const unboundedTimeOf = ({ startTime, rate }, now) =>
  startTime === null ? null : rounded((now - startTime) * rate);

/** @param {Run} run */
export function currentTimeOf(run, now = timelineTime()) {
  const time = run.holdTime ?? unboundedTimeOf(run, now);
  if (time === null || run.holdTime !== null) return time;
  return run.rate > 0 ? Math.min(time, endOf(run)) : Math.max(time, 0);
}

/** @param {Run} run @param {number} [now] */
export const sampleOf = (run, now) =>
  run.effect ? sampleAt(run.effect.timing, currentTimeOf(run, now), run.rate) : IDLE;

/** @param {Run} run */
export function playStateOf(run) {
  const time = currentTimeOf(run);
  if (time === null && !run.pendingTask) return 'idle';
  if (run.pendingTask === 'pause' || (run.startTime === null && !run.pendingTask)) return 'paused';
  const rate = effectiveRateOf(run);
  return time !== null && (rate > 0 ? time >= endOf(run) : rate < 0 && time <= 0) ? 'finished' : 'running';
}

/** Its time passes by itself. @param {Run} run */
export const isTicking = (run) => run.startTime !== null && run.holdTime === null && run.rate !== 0;

/** It sets something, or is yet to. @param {Run} run */
export function isRelevant(run) {
  const { phase, progress } = sampleOf(run);
  const isToCome = phase === 'before' ? run.rate > 0 : phase === 'after' && run.rate < 0;
  return run.replaceState !== 'removed' && (progress !== null || isToCome);
}

/**
 * Weakest first. https://drafts.csswg.org/css-animations-2/#animation-composite-order
 * @param {(element: TreeNode) => number} placeOf
 * @returns {(first: Run, second: Run) => number}
 */
export const compositeOrder = (placeOf) => (first, second) => {
  const byKind = PRIORITIES[first.kind] - PRIORITIES[second.kind];
  if (byKind || !first.origin || !second.origin) return byKind || first.number - second.number;
  const byName = first.name < second.name ? -1 : Number(first.name > second.name);
  return (
    placeOf(first.origin) - placeOf(second.origin) ||
    first.rank - second.rank ||
    byName ||
    first.number - second.number
  );
};

const byCreation = compositeOrder((element) => element.id);

export const liveRuns = () => live;

export function sortLiveRuns() {
  live.sort(byCreation);
}

/** @param {(run: Run) => boolean} isStillLive */
export function pruneLiveRuns(isStillLive) {
  for (const run of live) run.isLive = isStillLive(run);
  live = live.filter((run) => run.isLive);
}

/** For changes that are part of working out an element's style, or of a paint. @param {() => void} change */
export function whileRendering(change) {
  isInsideRendering = true;
  change();
  isInsideRendering = false;
}

export const isRendering = () => isInsideRendering;

/** @param {TreeNode | null | undefined} element */
export function markAnimated(element) {
  if (element?.style && !isInsideRendering) page.markStale(element, page.ANIMATED);
}

/** Keeps it in its target's list for as long as it matters there. @param {Run} run */
export function updateMembership(run, belongs = run.isOwned || isRelevant(run)) {
  const target = run.effect?.target;
  const runs = target?.animations ?? [];
  if (!target || belongs === runs.includes(run)) return;
  const changed = belongs ? [...runs, run].sort(byCreation) : runs.filter((each) => each !== run);
  target.animations = changed.length > 0 ? changed : undefined;
  markAnimated(target);
}

/** @param {TreeNode} element */
export const sortRunsOf = (element) => element.animations?.sort(byCreation);

/** Call it after any change but the passing of time. @param {Run} run */
export function noteChange(run) {
  run.version++;
  if (!run.isLive) live.push(run);
  run.isLive = true;
  run.shownProgress = sampleOf(run).progress;
  updateMembership(run);
  markAnimated(run.effect?.target);
  natives().requestObservedFrame();
}
