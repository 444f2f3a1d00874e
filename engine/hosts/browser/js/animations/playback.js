// Playing, pausing, seeking and finishing. https://drafts.csswg.org/web-animations-1/#animations

import { failure, runtime } from '../../../common/js/web-idl.js';
import { addCssEvents, addPlaybackEvent } from './events.js';
import { wrapRun } from './interfaces.js';
import { page, timelineTime } from './page.js';
import {
  currentTimeOf,
  effectiveRateOf,
  endOf,
  isRendering,
  noteChange,
  playStateOf,
  unboundedTimeOf,
} from './runs.js';
import { IDLE } from './timing.js';

/** @import { Outcome, Run } from './types' */

/** @param {string} method @param {string} reason */
const invalidState = (method, reason) =>
  page.domException('InvalidStateError', failure(method, 'Animation', reason));

/** @param {Run} run @param {'ready' | 'finished'} name */
export function promiseOf(run, name) {
  const outcome = run[name];
  if (!outcome.deferred) {
    outcome.deferred = runtime.promises.defer(`animation.${name}`);
    if (outcome.isResolved) outcome.deferred.resolve(wrapRun(run));
  }
  return outcome.deferred.promise;
}

/** Chromium touches no promise while it works out styles or paints. @param {string} api @param {() => void} settle */
function settleWhenAllowed(api, settle) {
  if (isRendering()) runtime.post({ kind: 'event', queue: 'dom', api }, settle);
  else settle();
}

/** @param {Run} run @param {'ready' | 'finished'} name */
function resolve(run, name) {
  const { deferred } = run[name];
  run[name].isResolved = true;
  if (deferred) settleWhenAllowed(name, () => deferred.resolve(wrapRun(run)));
}

/** @param {Outcome} outcome */
function abort({ deferred }) {
  if (!deferred) return;
  runtime.promises.markHandled(deferred.promise);
  settleWhenAllowed('cancel', () =>
    deferred.reject(page.domException('AbortError', 'The user aborted a request.')),
  );
}

/** @param {Run} run */
function applyPendingRate(run) {
  run.rate = effectiveRateOf(run);
  run.pendingRate = undefined;
}

/** @param {Run} run @param {'play' | 'pause'} task */
function setPendingTask(run, task) {
  if (!run.pendingTask) run.ready = { isResolved: false };
  run.pendingTask = task;
}

/** @param {Run} run */
function endPendingTask(run) {
  if (!run.pendingTask) return;
  run.pendingTask = undefined;
  resolve(run, 'ready');
}

/** The start time with which it is at `time` now. @param {Run} run @param {number} time */
const startFor = ({ rate }, time) => timelineTime() - (rate === 0 ? 0 : time / rate);

/** Holds it at its end, or lets it go on from there. @param {Run} run @param {boolean} didSeek */
export function updateHoldTime(run, didSeek) {
  const unbounded = unboundedTimeOf(run, timelineTime());
  if (unbounded === null || run.pendingTask || run.rate === 0) return;
  const time = didSeek ? (run.holdTime ?? unbounded) : unbounded;
  const end = endOf(run);
  if (run.rate > 0 && time >= end) run.holdTime = didSeek ? time : Math.max(run.holdTime ?? end, end);
  else if (run.rate < 0 && time <= 0) run.holdTime = didSeek ? time : Math.min(run.holdTime ?? 0, 0);
  else {
    if (didSeek && run.holdTime !== null) run.startTime = startFor(run, run.holdTime);
    run.holdTime = null;
  }
}

/** @param {Run} run */
export const owesFinish = (run) => !run.finished.isResolved && playStateOf(run) === 'finished';

/** Resolves `finished` and sends `finish`, if their time has come. @param {Run} run */
export function notifyIfFinished(run) {
  if (!owesFinish(run)) return;
  if (run.pendingTask) commitPendingTask(run);
  resolve(run, 'finished');
  addPlaybackEvent(run, 'finish');
}

/** Call it after any change to its times or to its effect. @param {Run} run */
export function updateFinishedState(run, didSeek = false) {
  updateHoldTime(run, didSeek);
  if (run.finished.isResolved && playStateOf(run) !== 'finished') run.finished = { isResolved: false };
  // With no wrapper nobody can be waiting, and the next frame sees to it.
  if (run.wrapper && !run.finishJob && owesFinish(run)) {
    run.finishJob = runtime.post({ kind: 'microtask', queue: 'microtask', api: 'animation.finished' }, () => {
      run.finishJob = undefined;
      notifyIfFinished(run);
    });
  }
  noteChange(run);
}

/** @param {Run} run */
export function play(run, rewinds = true, method = 'play') {
  const [time, rate, end] = [currentTimeOf(run), effectiveRateOf(run), endOf(run)];
  const isOutside =
    time === null || (rate > 0 ? time < 0 || time >= end : rate < 0 && (time <= 0 || time > end));
  if (time === null || (rewinds && isOutside)) {
    if (rate < 0 && end === Infinity)
      throw invalidState(method, 'Cannot play reversed Animation with infinite target effect end.');
    run.holdTime = rate < 0 ? end : 0;
  }
  if (run.holdTime === null && run.pendingTask !== 'pause' && run.pendingRate === undefined) return;
  if (run.holdTime !== null) run.startTime = null;
  setPendingTask(run, 'play');
  updateFinishedState(run);
}

/** @param {Run} run */
export function pause(run) {
  if (playStateOf(run) === 'paused') return;
  if (currentTimeOf(run) === null) {
    if (run.rate < 0 && endOf(run) === Infinity)
      throw invalidState('pause', 'Cannot play reversed Animation with infinite target effect end.');
    run.holdTime = run.rate < 0 ? endOf(run) : 0;
  }
  setPendingTask(run, 'pause');
  updateFinishedState(run);
}

/** At the end of a frame, when the animation is first seen to play or to stand still. @param {Run} run */
export function commitPendingTask(run) {
  const time = currentTimeOf(run) ?? 0;
  applyPendingRate(run);
  const plays = run.pendingTask === 'play';
  run.startTime = plays ? startFor(run, time) : null;
  run.holdTime = plays && run.rate !== 0 ? null : time;
  run.version++;
  endPendingTask(run);
  updateHoldTime(run, false);
}

/** @param {Run} run @param {number} time */
function seekSilently(run, time) {
  if (run.holdTime !== null || run.startTime === null || run.rate === 0) run.holdTime = time;
  else run.startTime = startFor(run, time);
}

/** @param {Run} run @param {number} time */
export function seek(run, time) {
  if (run.pendingTask === 'pause') {
    run.startTime = null;
    applyPendingRate(run);
    endPendingTask(run);
  }
  seekSilently(run, time);
  const isBeyond = run.rate > 0 ? time >= endOf(run) : time <= 0;
  if (isBeyond) run.holdTime = time;
  updateFinishedState(run, true);
}

/** @param {Run} run @param {number | null} time */
export function setStartTime(run, time) {
  const previous = currentTimeOf(run);
  applyPendingRate(run);
  run.startTime = time;
  run.holdTime = time === null || run.rate === 0 ? previous : null;
  endPendingTask(run);
  updateFinishedState(run, true);
}

/** At once. @param {Run} run @param {number} rate */
export function setRate(run, rate) {
  const time = currentTimeOf(run);
  run.pendingRate = undefined;
  run.rate = rate;
  if (time !== null) seek(run, time);
}

/** With the next frame, if it is running. @param {Run} run @param {number} rate */
export function updateRate(run, rate) {
  const state = playStateOf(run);
  run.pendingRate = rate;
  if (run.pendingTask) return;
  if (state === 'running') play(run, false);
  else setRate(run, rate);
}

/** @param {Run} run */
export function reverse(run) {
  const { pendingRate } = run;
  run.pendingRate = 0 - effectiveRateOf(run);
  try {
    play(run, true, 'reverse');
  } catch (error) {
    run.pendingRate = pendingRate;
    throw error;
  }
}

/** @param {Run} run */
export function finish(run) {
  const rate = effectiveRateOf(run);
  if (rate === 0) throw invalidState('finish', 'Cannot finish Animation with a playbackRate of 0.');
  if (rate > 0 && endOf(run) === Infinity)
    throw invalidState('finish', 'Cannot finish Animation with an infinite target effect end.');
  applyPendingRate(run);
  run.holdTime = rate > 0 ? endOf(run) : 0;
  run.startTime = startFor(run, run.holdTime);
  endPendingTask(run);
  notifyIfFinished(run);
  noteChange(run);
}

/** @param {Run} run */
export function cancel(run) {
  if (playStateOf(run) !== 'idle') {
    run.cancelledAt = currentTimeOf(run) ?? 0;
    if (run.pendingTask) {
      abort(run.ready);
      run.ready = { isResolved: true };
    }
    if (!run.finished.isResolved) abort(run.finished);
    run.finished = { isResolved: false };
    addPlaybackEvent(run, 'cancel');
  }
  applyPendingRate(run);
  run.pendingTask = undefined;
  run.startTime = run.holdTime = null;
  if (run.kind === 'transition') addCssEvents(run, IDLE);
  noteChange(run);
}

/** Cancels one that its element's style no longer asks for. @param {Run} run */
export function disown(run) {
  run.isOwned = false;
  cancel(run);
}
