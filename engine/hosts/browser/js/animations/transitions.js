// https://drafts.csswg.org/css-transitions/#starting

import { runtime } from '../../../common/js/web-idl.js';
import { itemsOf } from '../dom/style/css.js';
import { createEffect, longhandsIn, valuesSetBy } from './effects.js';
import { addCssEvents, labelOfTarget } from './events.js';
import { mixOf } from './mix.js';
import { noteOnce } from './notes.js';
import { page } from './page.js';
import { disown, play } from './playback.js';
import { createRun, playStateOf, sampleOf } from './runs.js';
import { clamp, DEFAULT_TIMING, rounded } from './timing.js';
import {
  areSame,
  isAnimatable,
  itemIn,
  timeIn,
  valueIn,
  withCurrentColor,
  withoutKeywords,
} from './values.js';

/** @import { Style, Values } from '../dom/style/types' */
/** @import { TreeNode } from '../dom/tree/tree.js' */
/** @import { Run } from './types' */

/**
 * @typedef {object} Change
 * @property {TreeNode} element
 * @property {Style} before
 * @property {Style} after
 * @property {Values} inheritedBefore At rest.
 * @property {Values} inheritedAfter
 * @property {string[]} properties Of `transition-property`.
 * @property {number} generation
 */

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
  // Unlike those of @keyframes, its first events are lined up at once.
  addCssEvents(run, sampleOf(run));
  noteOnce('browser.transitionStarts', `${labelOfTarget(element)} ${longhand}: ${from} → ${to}`);
}

/** @param {Change} change @param {string} longhand @param {number} index @param {string[]} ends */
function canMove({ after }, longhand, index, [from, to]) {
  const [first, second] = [withCurrentColor(from, after), withCurrentColor(to, after)];
  if (areSame(longhand, first, second) || !takesTime(after, index)) return false;
  return (
    mixOf(longhand, first, second) !== null ||
    itemIn(after, 'transition-behavior', index) === 'allow-discrete'
  );
}

/** A keyframe animation hides any change beneath it. @param {TreeNode} element @param {string} longhand */
const isAnimated = (element, longhand) =>
  element.animations?.some(
    (run) =>
      run.kind !== 'transition' &&
      sampleOf(run).progress !== null &&
      longhandsIn(run.effect).includes(longhand),
  );

/** @param {Change} change @param {string} longhand */
function updateTransition(change, longhand) {
  const { element, before, after } = change;
  const running = element.animations?.find(
    (run) =>
      run.isOwned &&
      run.kind === 'transition' &&
      run.name === longhand &&
      /running|paused/.test(playStateOf(run)),
  );
  const index = indexIn(change.properties, longhand);
  if (index < 0) return running && disown(running);
  const to = restingValueIn(after, change.inheritedAfter, longhand);
  const last = running?.transition?.to ?? restingValueIn(before, change.inheritedBefore, longhand);
  if (areSame(longhand, last, to)) return;

  const shown = running && valuesSetBy(element, before, [running])[longhand];
  const ends = [shown ?? withCurrentColor(valueIn(before, longhand), before), to];
  const replaced = running && { ...running };
  if (running) disown(running);
  if (canMove(change, longhand, index, ends) && !isAnimated(element, longhand))
    start(change, longhand, index, ends, replaced);
}

/** What it would inherit if no ancestor were animated. @param {TreeNode} element @param {Style} style @returns {Values} */
function inheritedAtRest({ parent }, style) {
  if (!style.inheritsAnimation || !parent?.baseStyle) return style.inherited;
  const values = { ...inheritedAtRest(parent, parent.baseStyle) };
  for (const longhand in style.values) {
    if (page.isInherited(longhand)) values[longhand] = style.values[longhand] ?? values[longhand];
  }
  return values;
}

/** @param {Style} style @param {Values} inherited At rest. @param {string} longhand */
function restingValueIn(style, inherited, longhand) {
  if (inherited[longhand] === style.inherited[longhand]) return valueIn(style, longhand);
  return withoutKeywords(longhand, inherited[longhand] ?? 'initial');
}

/** @param {Change} change */
function changedLonghands({ before, after, inheritedBefore, inheritedAfter }) {
  const old = { ...before.values, ...inheritedBefore };
  const now = { ...after.values, ...inheritedAfter };
  return Object.keys({ ...now, ...old }).filter(
    (longhand) => old[longhand] !== now[longhand] && isAnimatable(longhand),
  );
}

/** @param {Style} style @param {string} longhand */
function allowsJump(style, longhand) {
  const index = indexIn(propertiesOf(style), longhand);
  return (
    index >= 0 && takesTime(style, index) && itemIn(style, 'transition-behavior', index) === 'allow-discrete'
  );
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
  const { atRest } = element;
  const inheritedAfter = inheritedAtRest(element, after);
  element.atRest = { style: after, inherited: inheritedAfter };
  const wasShown = before !== undefined && before.display !== 'none';
  if (after.display === 'none') {
    if (wasShown && allowsJump(after, 'display')) runtime.refuse('A transition of display');
    return;
  }
  if (!wasShown) return explainFirstStyle(element, before, after);
  const inheritedBefore = atRest?.style === before ? atRest.inherited : before.inherited;
  const properties = propertiesOf(after);
  const change = {
    element,
    before,
    after,
    inheritedBefore,
    inheritedAfter,
    properties,
    generation: ++lastGeneration,
  };
  const longhands = changedLonghands(change);
  for (const { kind, name } of element.animations ?? []) {
    if (kind === 'transition' && !longhands.includes(name)) longhands.push(name);
  }
  for (const longhand of longhands) updateTransition(change, longhand);
}
