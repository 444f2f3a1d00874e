// Keeps an element's animations in step with its `animation-name`. https://drafts.csswg.org/css-animations/#animations

import { runtime } from '../../../common/js/web-idl.js';
import { itemsOf } from '../dom/style/css.js';
import { createEffect } from './effects.js';
import { page } from './page.js';
import { disown, pause, play, updateFinishedState } from './playback.js';
import { createRun, sortRunsOf } from './runs.js';
import { DEFAULT_TIMING } from './timing.js';
import { itemIn, timeIn, valueIn } from './values.js';

/** @import { Keyframe as KeyframeRule } from '../dom/style/sheets.js' */
/** @import { Style } from '../dom/style/types' */
/** @import { TreeNode } from '../dom/tree/tree.js' */
/** @import { Keyframe, Run, Timing } from './types' */

const TIMING_FIELDS = /** @type {const} */ (['delay', 'direction', 'duration', 'fill', 'iterations']);

/** @param {Style} style @param {number} index @returns {Timing} */
function timingIn(style, index) {
  const count = itemIn(style, 'animation-iteration-count', index);
  return {
    ...DEFAULT_TIMING,
    delay: timeIn(style, 'animation-delay', index),
    direction: itemIn(style, 'animation-direction', index),
    duration: Math.max(timeIn(style, 'animation-duration', index), 0),
    fill: itemIn(style, 'animation-fill-mode', index),
    iterations: count === 'infinite' ? Infinity : Number(count) >= 0 ? Number(count) : 1,
  };
}

/** @param {KeyframeRule[]} rules @param {string} easing @returns {Keyframe[]} */
const keyframesOf = (rules, easing) =>
  rules.map(({ offset, declarations }) => ({
    offset,
    computedOffset: offset,
    easing: declarations.findLast(({ name }) => name === 'animation-timing-function')?.value ?? easing,
    declarations,
  }));

/** @param {Run} run @param {Style} style @param {KeyframeRule[]} rules */
function follow(run, style, rules) {
  const { effect, declared: old, rank } = run;
  if (!effect) return;
  const timing = timingIn(style, rank);
  const easing = itemIn(style, 'animation-timing-function', rank);
  const isPaused = itemIn(style, 'animation-play-state', rank) === 'paused';
  run.declared = { timing, rules, easing, isPaused };

  const fields = TIMING_FIELDS.filter((field) => timing[field] !== old?.timing[field]);
  for (const field of fields) effect.timing = { ...effect.timing, [field]: timing[field] };
  const hasNewKeyframes = rules !== old?.rules || easing !== old.easing;
  if (hasNewKeyframes)
    Object.assign(effect, {
      keyframes: keyframesOf(rules, easing),
      defaultEasing: easing,
      tracks: undefined,
    });

  if (isPaused !== old?.isPaused) {
    if (isPaused) pause(run);
    else play(run, false);
  }
  if (old && (hasNewKeyframes || fields.length > 0)) updateFinishedState(run);
}

/** @param {Style} style */
function refuseUnsimulated(style) {
  for (const longhand of ['animation-timeline', 'animation-composition']) {
    const value = style.values[longhand];
    if (value !== undefined && !/^(auto|replace)$/.test(value)) runtime.refuse(`${longhand}: ${value}`);
  }
}

/** @param {TreeNode} element @param {Style} style */
export function updateCssAnimations(element, style) {
  const unclaimed = (element.animations ?? []).filter((run) => run.isOwned && run.kind === 'animation');
  itemsOf(valueIn(style, 'animation-name')).forEach((name, rank) => {
    const rules = page.styleSheets().keyframes[name];
    if (!rules) return;
    refuseUnsimulated(style);
    const at = unclaimed.findIndex((run) => run.name === name);
    const run =
      at < 0 ? createRun('animation', createEffect(element, [], DEFAULT_TIMING)) : unclaimed.splice(at, 1)[0];
    follow(Object.assign(run, { name, rank, origin: element, isOwned: true }), style, rules);
  });
  for (const run of unclaimed) disown(run);
  sortRunsOf(element);
}
