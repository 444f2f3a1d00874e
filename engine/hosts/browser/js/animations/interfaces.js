// Animation, its two subclasses and the timeline. https://drafts.csswg.org/web-animations-1/#programming-interface

import {
  createInterface,
  declareSlots,
  failure,
  markAsPlatformObject,
  printFields,
  runtime,
  toDictionary,
} from '../../../common/js/web-idl.js';
import { stopMotion } from './compositing.js';
import { createEffectInterfaces, effectSlots, readEffect, wrapEffect } from './effect-interfaces.js';
import { longhandsIn, valuesSetBy } from './effects.js';
import { page, timelineTime } from './page.js';
import {
  cancel,
  finish,
  pause,
  play,
  promiseOf,
  reverse,
  seek,
  setRate,
  setStartTime,
  updateFinishedState,
  updateRate,
} from './playback.js';
import {
  compositeOrder,
  createRun,
  currentTimeOf,
  endOf,
  isRelevant,
  noteChange,
  playStateOf,
  updateMembership,
} from './runs.js';
import { clamp } from './timing.js';

/** @import { EventTarget, HiddenSlots } from '../../../common/js/types' */
/** @import { TreeNode } from '../dom/tree/tree.js' */
/** @import { Effect, Run } from './types' */

/** @type {HiddenSlots<Run>} */
const runSlots = declareSlots('Animation');

/** A change of style that is still to be worked out may cancel it or pause it. @param {unknown} self */
function settledRun(self) {
  const run = runSlots.of(self);
  if (run.isOwned) page.forceStyle();
  return run;
}

/** @param {unknown} given */
function checkTimeline(given) {
  if (given !== undefined && given !== timeline)
    runtime.refuse('An animation on a timeline other than document.timeline');
}

/** @param {Run} run @param {Effect | null} effect */
function setEffect(run, effect) {
  if (effect === run.effect) return;
  if (effect?.run) setEffect(effect.run, null);
  stopMotion(run);
  updateMembership(run, false);
  if (run.effect) run.effect.run = undefined;
  run.effect = effect;
  if (effect) effect.run = run;
  updateFinishedState(run);
}

/** @param {Run} run */
function commitStyles(run) {
  const target = run.effect?.target;
  if (!target) return;
  page.forceStyle();
  if (!target.baseStyle || target.baseStyle.display === 'none') {
    const reason = failure('commitStyles', 'Animation', 'Target element is not rendered.');
    throw page.domException('InvalidStateError', reason);
  }
  const beneath = (target.animations ?? []).filter(
    (each) => each.kind !== 'script' || each.number < run.number,
  );
  // One that has just finished counts as if it filled.
  const effect = run.effect && { ...run.effect, timing: { ...run.effect.timing, fill: 'both' } };
  const committed = playStateOf(run) === 'finished' ? { ...run, effect } : run;
  const values = valuesSetBy(target, target.baseStyle, [...beneath, committed]);
  for (const longhand of longhandsIn(run.effect)) {
    const value = values[longhand];
    if (value !== undefined) page.setInlineProperty(target, longhand, value);
  }
}

class AnimationTimeline {
  get currentTime() {
    return timelineTime();
  }

  get duration() {
    return null;
  }
}

class DocumentTimeline extends AnimationTimeline {}

export const timeline = new DocumentTimeline();

class Animation {
  /** @param {unknown} effect @param {unknown} givenTimeline */
  constructor(effect, givenTimeline) {
    checkTimeline(givenTimeline);
    const run = createRun('script', null);
    run.wrapper = /** @type {EventTarget} */ (/** @type {object} */ (this));
    runSlots.set(this, run);
    setEffect(run, effectSlots.find(effect) ?? null);
  }

  get id() {
    return runSlots.of(this).id;
  }

  set id(id) {
    runSlots.of(this).id = String(id);
  }

  get effect() {
    const { effect } = runSlots.of(this);
    return effect && wrapEffect(effect);
  }

  set effect(effect) {
    setEffect(runSlots.of(this), effectSlots.find(effect) ?? null);
  }

  get timeline() {
    return timeline;
  }

  set timeline(given) {
    checkTimeline(given);
  }

  get startTime() {
    return runSlots.of(this).startTime;
  }

  set startTime(time) {
    setStartTime(runSlots.of(this), time === null ? null : Number(time));
  }

  get currentTime() {
    return currentTimeOf(runSlots.of(this));
  }

  set currentTime(time) {
    const run = runSlots.of(this);
    if (time !== null) seek(run, Number(time));
    else if (currentTimeOf(run) !== null) {
      const reason = 'currentTime may not be changed from resolved to unresolved';
      throw new TypeError(`Failed to set the 'currentTime' property on 'Animation': ${reason}`);
    }
  }

  get playbackRate() {
    return runSlots.of(this).rate;
  }

  set playbackRate(rate) {
    setRate(runSlots.of(this), Number(rate));
  }

  get playState() {
    return playStateOf(settledRun(this));
  }

  get replaceState() {
    return runSlots.of(this).replaceState;
  }

  get pending() {
    return settledRun(this).pendingTask !== undefined;
  }

  get overallProgress() {
    const run = runSlots.of(this);
    const [time, end] = [currentTimeOf(run), endOf(run)];
    if (time === null || !run.effect) return null;
    return end === 0 ? Number(time >= 0) : clamp(time / end, 0, 1);
  }

  get ready() {
    return promiseOf(runSlots.of(this), 'ready');
  }

  get finished() {
    return promiseOf(runSlots.of(this), 'finished');
  }

  play() {
    play(settledRun(this));
  }

  pause() {
    pause(settledRun(this));
  }

  reverse() {
    reverse(runSlots.of(this));
  }

  finish() {
    finish(runSlots.of(this));
  }

  cancel() {
    cancel(runSlots.of(this));
  }

  /** @param {number} rate */
  updatePlaybackRate(rate) {
    updateRate(runSlots.of(this), rate);
  }

  persist() {
    noteChange(Object.assign(runSlots.of(this), { replaceState: 'persisted' }));
  }

  commitStyles() {
    commitStyles(runSlots.of(this));
  }
}

class CSSTransition extends Animation {
  get transitionProperty() {
    return runSlots.of(this).name;
  }
}

class CSSAnimation extends Animation {
  get animationName() {
    return runSlots.of(this).name;
  }
}

/** @param {Run} run @returns {EventTarget} */
export function wrapRun(run) {
  const type = run.kind === 'script' ? Animation : run.kind === 'transition' ? CSSTransition : CSSAnimation;
  run.wrapper ??= /** @type {EventTarget} */ (/** @type {object} */ (runSlots.create(type, run)));
  return run.wrapper;
}

/** @param {TreeNode} element @param {unknown} keyframes @param {unknown} options */
export function animate(element, keyframes, options) {
  const { id = '', timeline: given } = toDictionary(options);
  checkTimeline(given);
  const effect = readEffect(element, keyframes, options, (reason) => failure('animate', 'Element', reason));
  const run = Object.assign(createRun('script', effect), { id: String(id) });
  const animation = wrapRun(run);
  play(run);
  return animation;
}

/** @param {TreeNode} root An element, or the document. @param {unknown} [options] */
export function getAnimations(root, options) {
  page.forceStyle();
  const nodes = [root];
  if (root === page.documentNode || toDictionary(options).subtree) {
    nodes.push(...(root.pseudos ?? []));
    for (let node = root.first; node; node = page.following(node, root))
      nodes.push(node, ...(node.pseudos ?? []));
  }
  const animated = nodes.filter((node) => node.animations);
  return animated
    .flatMap((node) => node.animations ?? [])
    .filter(isRelevant)
    .sort(compositeOrder((node) => animated.indexOf(node)))
    .map(wrapRun);
}

/** @returns {Record<string, object>} By name. */
export function createInterfaces() {
  const prototype = Object.setPrototypeOf(Animation.prototype, page.EventTarget.prototype);
  page.defineTargetKind(prototype, { label: () => 'animation' });
  page.defineHandlers(prototype, ['finish', 'cancel', 'remove']);
  printFields(prototype, ['id', 'playState', 'currentTime']);
  markAsPlatformObject(AnimationTimeline.prototype);
  return {
    ...createEffectInterfaces(),
    AnimationTimeline: createInterface('AnimationTimeline', AnimationTimeline, { isAbstract: true }),
    DocumentTimeline: createInterface('DocumentTimeline', DocumentTimeline, { isAbstract: true }),
    Animation: createInterface('Animation', Animation, { prefix: 'animation.' }),
    CSSTransition: createInterface('CSSTransition', CSSTransition, { isAbstract: true }),
    CSSAnimation: createInterface('CSSAnimation', CSSAnimation, { isAbstract: true }),
  };
}
