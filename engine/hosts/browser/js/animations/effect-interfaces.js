// AnimationEffect and KeyframeEffect. https://drafts.csswg.org/web-animations-1/#the-keyframeeffect-interface

import {
  constructionFailure,
  createInterface,
  declareSlots,
  failure,
  runtime,
  toDictionary,
} from '../../../common/js/web-idl.js';
import { camelCase } from '../dom/style/css.js';
import { readKeyframes, readTiming, refuseComposite } from './arguments.js';
import { createEffect } from './effects.js';
import { elementOf, pseudoNameOf } from './events.js';
import { page } from './page.js';
import { updateFinishedState } from './playback.js';
import { currentTimeOf, sampleOf } from './runs.js';
import { activeDurationOf, endTimeOf, IDLE, lapOf } from './timing.js';

/** @import { HiddenSlots } from '../../../common/js/types' */
/** @import { TreeNode } from '../dom/tree/tree.js' */
/** @import { Wording } from './arguments.js' */
/** @import { Effect } from './types' */

/** @type {HiddenSlots<Effect>} */
export const effectSlots = declareSlots('AnimationEffect');

/** @param {TreeNode | null} target @param {unknown} keyframes @param {unknown} options @param {Wording} word */
export function readEffect(target, keyframes, options, word) {
  const { composite, iterationComposite, pseudoElement } = toDictionary(options);
  refuseComposite('composite', composite);
  refuseComposite('iterationComposite', iterationComposite);
  if (pseudoElement) runtime.refuse('An animation with a pseudoElement');
  const timing = readTiming(options, word);
  return createEffect(target, readKeyframes(keyframes, word), timing);
}

/** @param {Effect} effect @param {Partial<Effect>} changes */
function change(effect, changes) {
  Object.assign(effect, changes, { tracks: undefined });
  if (effect.run) updateFinishedState(effect.run);
}

class AnimationEffect {
  getTiming() {
    return { ...effectSlots.of(this).timing };
  }

  getComputedTiming() {
    const { timing, run } = effectSlots.of(this);
    const { progress, iteration } = run ? sampleOf(run) : IDLE;
    return {
      ...timing,
      duration: lapOf(timing),
      fill: timing.fill === 'auto' ? 'none' : timing.fill,
      activeDuration: activeDurationOf(timing),
      currentIteration: iteration,
      endTime: endTimeOf(timing),
      localTime: run ? currentTimeOf(run) : null,
      progress,
    };
  }

  /** @param {unknown} options */
  updateTiming(options) {
    const effect = effectSlots.of(this);
    const word = (/** @type {string} */ reason) => failure('updateTiming', 'AnimationEffect', reason);
    change(effect, { timing: readTiming(toDictionary(options), word, effect.timing) });
  }
}

class KeyframeEffect extends AnimationEffect {
  /** @param {unknown} target Or an effect to copy. @param {unknown} keyframes @param {unknown} options */
  constructor(target, keyframes, options) {
    super();
    const source = effectSlots.find(target);
    const word = (/** @type {string} */ reason) => constructionFailure('KeyframeEffect', reason);
    const effect = source
      ? createEffect(source.target, source.keyframes, source.timing)
      : readEffect(page.findNode(target) ?? null, keyframes, options, word);
    effect.wrapper = this;
    effectSlots.set(this, effect);
  }

  get target() {
    const { target } = effectSlots.of(this);
    return target && page.wrap(elementOf(target));
  }

  set target(_element) {
    runtime.refuse('Changing the target of an effect');
  }

  get pseudoElement() {
    const { target } = effectSlots.of(this);
    return (target && pseudoNameOf(target)) || null;
  }

  set pseudoElement(_name) {
    runtime.refuse('An animation with a pseudoElement');
  }

  get composite() {
    return 'replace';
  }

  set composite(value) {
    refuseComposite('composite', value);
  }

  getKeyframes() {
    const { keyframes, run } = effectSlots.of(this);
    if (run && run.kind !== 'script') runtime.refuse(`getKeyframes() of a CSS ${run.kind}`);
    return keyframes.map(({ offset, easing, declarations, computedOffset }) => ({
      offset,
      easing,
      composite: 'auto',
      ...Object.fromEntries(
        declarations.map(({ name, value }) => [name.startsWith('--') ? name : camelCase(name), value]),
      ),
      computedOffset,
    }));
  }

  /** @param {unknown} given */
  setKeyframes(given) {
    const keyframes = readKeyframes(given, (reason) => failure('setKeyframes', 'KeyframeEffect', reason));
    change(effectSlots.of(this), { keyframes, defaultEasing: 'linear' });
  }
}

/** @param {Effect} effect */
export function wrapEffect(effect) {
  effect.wrapper ??= effectSlots.create(KeyframeEffect, effect);
  return effect.wrapper;
}

export const createEffectInterfaces = () => ({
  AnimationEffect: createInterface('AnimationEffect', AnimationEffect, {
    prefix: 'effect.',
    isAbstract: true,
  }),
  KeyframeEffect: createInterface('KeyframeEffect', KeyframeEffect, { prefix: 'effect.' }),
});
