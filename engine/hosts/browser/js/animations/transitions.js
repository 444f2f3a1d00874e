// https://drafts.csswg.org/css-transitions/#starting

import { runtime } from '../../../common/js/web-idl.js';
import { itemsOf } from '../dom/style/css.js';
import { createEffect, longhandsIn, valuesSetBy } from './effects.js';
import { labelOfTarget } from './events.js';
import { mixOf } from './mix.js';
import { noteOnce } from './notes.js';
import { page } from './page.js';
import { disown, play } from './playback.js';
import { createRun, playStateOf, sampleOf } from './runs.js';
import { clamp, DEFAULT_TIMING, rounded } from './timing.js';
import { areSame, isAnimatable, itemIn, timeIn, valueIn, withCurrentColor } from './values.js';

/** @import { Style } from '../dom/style/types' */
/** @import { TreeNode } from '../dom/tree/tree.js' */
/** @import { Run } from './types' */

/** @typedef {{element: TreeNode, before: Style, after: Style, properties: string[], generation: number}} Change */

let lastGeneration = 0;

/** @param {Style} style */
const propertiesOf = (style) => itemsOf(valueIn(style, 'transition-property'));

/** @param {Style} style @param {number} index */
const takesTime = (style, index) =>
  Math.max(timeIn(style, 'transition-duration', index), 0) + timeIn(style, 'transition-delay', index) > 0;

/** Its place in `transition-property`, or -1. @param {string[]} properties @param {string} longhand */
const indexIn = (properties, longhand) =>
  properties.findLastIndex(
    (name) => name === 'all' || page.targetsOf({ name, value: '', isImportant: false }).includes(longhand),
  );

/** @param {Change} change @param {string} longhand @param {number} index @param {string[]} ends @param {Run} [replaced] */
function start({ element, after, generation }, longhand, index, ends, replaced) {
  const [from, to] = ends;
  const old = replaced?.transition;
  const reverses = replaced && old && areSame(longhand, old.reversingStart, to);
  const shortening = reverses
    ? clamp(Math.abs((sampleOf(replaced).progress ?? 1) * old.shortening + 1 - old.shortening), 0, 1)
    : 1;
  const delay = timeIn(after, 'transition-delay', index);
  const keyframes = ends.map((value, offset) => ({
    offset,
    computedOffset: offset,
    easing: 'linear',
    declarations: [{ name: longhand, value, isImportant: false }],
  }));
  const effect = createEffect(element, keyframes, {
    ...DEFAULT_TIMING,
    delay: delay < 0 ? rounded(delay * shortening) : delay,
    duration: rounded(Math.max(timeIn(after, 'transition-duration', index), 0) * shortening),
    easing: itemIn(after, 'transition-timing-function', index),
    fill: 'backwards',
  });
  const run = createRun('transition', effect);
  run.transition = { to, reversingStart: reverses ? old.to : from, shortening };
  play(Object.assign(run, { name: longhand, origin: element, isOwned: true, rank: generation }));
  noteOnce('browser.transitionStarts', `${labelOfTarget(element)} ${longhand}: ${from} → ${to}`);
}

/** @param {Change} change @param {string} longhand @param {number} index @param {string[]} ends */
function canMove({ after }, longhand, index, [from, to]) {
  const [first, second] = [withCurrentColor(from, after), withCurrentColor(to, after)];
  if (areSame(longhand, first, second) || !takesTime(after, index)) return false;
  return mixOf(longhand, first, second) !== null || itemIn(after, 'transition-behavior', index) === 'allow-discrete';
}

/** A keyframe animation hides any change beneath it. @param {TreeNode} element @param {string} longhand */
const isAnimated = (element, longhand) =>
  element.animations?.some(
    (run) => run.kind !== 'transition' && sampleOf(run).progress !== null && longhandsIn(run.effect).includes(longhand),
  );

/** @param {Change} change @param {string} longhand */
function updateTransition(change, longhand) {
  const { element, before, after } = change;
  const running = element.animations?.find(
    (run) => run.isOwned && run.kind === 'transition' && run.name === longhand && /running|paused/.test(playStateOf(run)),
  );
  const index = indexIn(change.properties, longhand);
  if (index < 0) return running && disown(running);
  const to = valueIn(after, longhand);
  const last = running?.transition?.to ?? valueIn(before, longhand);
  if (areSame(longhand, last, to)) return;

  const from = (running && valuesSetBy(element, before, [running])[longhand]) ?? withCurrentColor(last, before);
  if (canMove(change, longhand, index, [from, to]) && !isAnimated(element, longhand))
    start(change, longhand, index, [from, to], running);
  if (running) disown(running);
}

/** @param {Style} before @param {Style} after */
function changedLonghands(before, after) {
  // What an ancestor animates moves already.
  const inherits = !before.inheritsAnimation && !after.inheritsAnimation;
  const [old, now] = [before, after].map((style) => ({ ...(inherits && style.inherited), ...style.values }));
  return Object.keys({ ...old, ...now }).filter((longhand) => old[longhand] !== now[longhand] && isAnimatable(longhand));
}

/** @param {Style} style @param {string} longhand */
function allowsJump(style, longhand) {
  const index = indexIn(propertiesOf(style), longhand);
  return index >= 0 && takesTime(style, index) && itemIn(style, 'transition-behavior', index) === 'allow-discrete';
}

/** For an element that had no style, or was not shown. @param {TreeNode} element @param {Style | undefined} before @param {Style} after */
function explainFirstStyle(element, before, after) {
  if (!propertiesOf(after).some((name, index) => name !== 'none' && takesTime(after, index))) return;
  if (page.styleSheets().hasStartingStyles) runtime.refuse('@starting-style');
  if (before) noteOnce('browser.noTransitionFromHidden', labelOfTarget(element));
  else if (element.wasChangedWhileNew) noteOnce('browser.noTransitionWhileNew', labelOfTarget(element));
}

/** @param {TreeNode} element @param {Style | undefined} before @param {Style} after */
export function updateTransitions(element, before, after) {
  const wasShown = before !== undefined && before.display !== 'none';
  if (after.display === 'none') {
    if (wasShown && allowsJump(after, 'display')) runtime.refuse('A transition of display');
    return;
  }
  if (!wasShown) return explainFirstStyle(element, before, after);
  const change = { element, before, after, properties: propertiesOf(after), generation: ++lastGeneration };
  const longhands = changedLonghands(before, after);
  for (const { kind, name } of element.animations ?? []) {
    if (kind === 'transition' && !longhands.includes(name)) longhands.push(name);
  }
  for (const longhand of longhands) updateTransition(change, longhand);
}
