// What animations do in a frame, and which frames they need.
// https://drafts.csswg.org/web-animations-1/#update-animations-and-send-events

import { natives } from '../natives.js';
import { updateMotion } from './compositing.js';
import { longhandsIn } from './effects.js';
import { addCssEvents, addPlaybackEvent, hasWaitingEvents, isHeard } from './events.js';
import { timelineTime } from './page.js';
import { commitPendingTask, notifyIfFinished, owesFinish, updateHoldTime } from './playback.js';
import {
  currentTimeOf,
  endOf,
  isTicking,
  liveRuns,
  markAnimated,
  playStateOf,
  pruneLiveRuns,
  sampleOf,
  sortLiveRuns,
  updateMembership,
  whileRendering,
} from './runs.js';
import { activeSpanOf, lapOf } from './timing.js';

/** @import { Run, Sample } from './types' */

let syncedAt = -1;

/** @param {Run} run @param {Sample} sample */
function show(run, { progress }) {
  if (progress !== run.shownProgress) markAnimated(run.effect?.target);
  run.shownProgress = progress;
}

/** Lets the next update of the styles see how far the animations have come. */
export function sync() {
  if (syncedAt === timelineTime()) return;
  syncedAt = timelineTime();
  for (const run of liveRuns()) show(run, sampleOf(run));
}

/** @param {Run} run */
const isReplaceable = (run) =>
  !run.isOwned && playStateOf(run) === 'finished' && sampleOf(run).progress !== null;

/** Those that fill for good would pile up. https://drafts.csswg.org/web-animations-1/#replacing-animations @param {Run} newest */
function removeReplaced(newest) {
  const runs = isReplaceable(newest) ? (newest.effect?.target?.animations ?? []).filter(isReplaceable) : [];
  /** @type {string[]} */
  const covered = [];
  /** @type {Run[]} */
  const replaced = [];
  for (const run of runs.reverse()) {
    const uncovered = longhandsIn(run.effect).filter((longhand) => !covered.includes(longhand));
    if (uncovered.length === 0 && run.replaceState === 'active') replaced.unshift(run);
    covered.push(...uncovered);
  }
  for (const run of replaced) {
    run.replaceState = 'removed';
    updateMembership(run);
    addPlaybackEvent(run, 'remove');
  }
}

export function advanceAnimations() {
  syncedAt = timelineTime();
  sortLiveRuns();
  const runs = liveRuns().slice();
  for (const run of runs) {
    updateHoldTime(run, false);
    const sample = sampleOf(run);
    show(run, sample);
    if (sample.phase !== run.seen.phase) natives().announceStep();
    addCssEvents(run, sample);
  }
  for (const run of runs.filter((each) => !isTicking(each))) {
    notifyIfFinished(run);
    if (run.kind === 'transition' && /idle|finished/.test(playStateOf(run))) run.isOwned = false;
    updateMembership(run);
    removeReplaced(run);
  }
}

/** The next of its own times at which a program could notice something. @param {Run} run */
function nextMilestoneOf(run) {
  const time = Number(currentTimeOf(run));
  const milestones = [0, endOf(run)];
  if (run.effect) {
    const { timing } = run.effect;
    const lap = lapOf(timing);
    milestones.push(...activeSpanOf(timing));
    // An endless one is shown for one lap at least.
    if (endOf(run) === Infinity) milestones.push(timing.delay + lap);
    if (run.hearsLaps && lap > 0) {
      const laps = Number(run.seen.iteration) - timing.iterationStart + (run.rate > 0 ? 1 : 0);
      milestones.push(timing.delay + laps * lap);
    }
  }
  if (run.rate > 0) return Math.min(...milestones.filter((each) => each > time));
  return Math.max(...milestones.filter((each) => each < time || (each === time && run.hearsLaps)));
}

/** @param {Run} run */
function hasUnseenChange(run) {
  const { phase, iteration } = sampleOf(run);
  return (
    owesFinish(run) ||
    phase !== run.seen.phase ||
    (run.hearsLaps === true && iteration !== run.seen.iteration)
  );
}

function planFrames() {
  let due = hasWaitingEvents() ? 0 : Infinity;
  let movesUntil = 0;
  let isEndless = false;
  for (const run of liveRuns()) {
    if (hasUnseenChange(run)) due = 0;
    if (!isTicking(run)) continue;
    const next = Number(run.startTime) + nextMilestoneOf(run) / run.rate;
    due = Math.min(due, next);
    if (run.seen.phase !== 'active' || run.motion?.id || !run.effect?.target?.box) continue;
    if (next < Infinity) movesUntil = Math.max(movesUntil, next);
    else isEndless = true;
  }
  natives().planAnimations(due, movesUntil, isEndless);
}

/** Call it after the layout, and before the boxes are described. */
export function finishFrame() {
  whileRendering(() => {
    for (const run of liveRuns()) if (run.pendingTask) commitPendingTask(run);
  });
  for (const run of liveRuns()) {
    run.hearsLaps =
      run.kind === 'animation' && run.origin !== undefined && isHeard(run.origin, 'animationiteration');
    updateMotion(run);
  }
  pruneLiveRuns((run) => isTicking(run) || hasUnseenChange(run));
  planFrames();
}
