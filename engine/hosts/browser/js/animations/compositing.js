// Hands the compositor the animations that need no layout and no script, with all their poses worked out.

import { packColor } from '../dom/style/colors.js';
import { formatDeclarations } from '../dom/style/css.js';
import { transformOf } from '../dom/style/transforms.js';
import { natives } from '../natives.js';
import { animatedStyle, longhandsIn } from './effects.js';
import { labelOfTarget } from './events.js';
import { page } from './page.js';
import { isTicking } from './runs.js';
import { activeSpanOf, clamp, lapOf } from './timing.js';

/** @import { Box } from '../dom/layout/types' */
/** @import { Matrix, Style } from '../dom/style/types' */
/** @import { TreeNode } from '../dom/tree/tree.js' */
/** @import { Effect, Run } from './types' */
/** @typedef {{base: Style, key: string, matrices: Matrix[], opacities: number[], fills: number[]}} Poses */

/** @type {Record<string, number | undefined>} By longhand, its place in TreeNode.motions. The last two are not painted. */
const CHANNELS = {
  transform: 0,
  translate: 0,
  rotate: 0,
  scale: 0,
  opacity: 1,
  'background-color': 2,
  filter: 3,
  'clip-path': 4,
};
const POSED_BY = [...Object.keys(CHANNELS), 'transform-origin'];
const MS_PER_POSE = 16;
const MOST_POSES = 60;
/** The end of a lap is the start of the next, so the last pose is taken just before it. */
const INSTANT = 0.002;

/** @type {Poses | undefined} The items of a list often move alike. */
let latest;

/** @param {Run} run */
const channelsOf = (run) => longhandsIn(run.effect).map((longhand) => CHANNELS[longhand]);

/** A filter that moves pixels changes the area to paint. @param {Effect} effect */
const blurs = ({ keyframes }) =>
  keyframes.some(({ declarations }) => declarations.some(({ value }) => /blur\(|drop-shadow\(/.test(value)));

/** @param {Run} run @param {Effect} effect @param {Run[]} rivals The others that move its target. @param {Box} box */
function canComposite(run, effect, rivals, box) {
  const channels = channelsOf(run);
  if (channels.length === 0 || channels.includes(undefined) || blurs(effect)) return false;
  if (box.kind === 'inline' && channels.includes(CHANNELS.transform)) return false;
  return !rivals.some((rival) => channelsOf(rival).some((channel) => channels.includes(channel)));
}

/** The times of the timeline between which it moves, and after how long it repeats. @param {Run} run @param {Effect} effect */
function scheduleOf({ startTime, rate }, { timing }) {
  const [first, last] = activeSpanOf(timing).map((time) => Number(startTime) + time / rate);
  const [start, end] = rate > 0 ? [first, last] : [last, first];
  const period = (lapOf(timing) * (timing.direction.startsWith('alternate') ? 2 : 1)) / Math.abs(rate);
  const repeats = end - start > period + INSTANT;
  return { start, period: repeats ? period : end - start, end: repeats ? end : start + (end - start) };
}

/** @param {TreeNode} element @param {Box} box @param {Style} base @param {number} start @param {number} period @returns {Poses} */
function posesOf(element, box, base, start, period) {
  const runs = (element.animations ?? []).map(({ effect, startTime, holdTime, rate }) => [
    [effect?.timing, effect?.defaultEasing, startTime, holdTime, rate],
    effect?.keyframes.map(({ computedOffset, easing, declarations }) => [
      computedOffset,
      easing,
      formatDeclarations(declarations),
    ]),
  ]);
  const key = JSON.stringify([runs, box.width, box.height, start, period]);
  if (latest?.base === base && latest.key === key) return latest;
  const count = clamp(Math.ceil(period / MS_PER_POSE), 1, MOST_POSES);
  const styles = [];
  for (let at = 0; at <= count; at++)
    styles.push(
      animatedStyle(element, base, start + clamp((period * at) / count, INSTANT, period - INSTANT)),
    );
  latest = {
    base,
    key,
    matrices: styles.map((style) => transformOf(style, box)),
    opacities: styles.map((style) => clamp(style.opacity, 0, 1)),
    fills: styles.map((style) => packColor(page.fillOf(style))),
  };
  return latest;
}

/** Zero if there is nothing to show. @param {Run} run @param {Effect} effect @param {TreeNode} element @param {Box} box @param {Style} base */
function startMotion(run, effect, element, box, base) {
  const { start, period, end } = scheduleOf(run, effect);
  if (!(period > 0) || !Number.isFinite(start + period)) return 0;
  const { matrices, opacities, fills } = posesOf(element, box, base, start, period);
  const label = `${labelOfTarget(element)} ${longhandsIn(effect).join(', ')}`;
  return natives().startMotion(label, start, period, end, matrices, opacities, fills);
}

/** @param {TreeNode} element */
function showMotions(element) {
  const motions = [0, 0, 0];
  for (const run of element.animations ?? []) {
    const id = run.motion?.id;
    if (id) for (const channel of channelsOf(run)) motions[Number(channel)] = id;
  }
  const shown = motions.slice(0, 3);
  const next = shown.some(Boolean) ? shown : undefined;
  if (String(next) === String(element.motions)) return;
  element.motions = next;
  page.contentChanged(element, false);
}

/** @param {Run} run */
export function stopMotion(run) {
  if (!run.motion) return;
  if (run.motion.id) natives().stopMotion(run.motion.id);
  run.motion = undefined;
  if (run.effect?.target) showMotions(run.effect.target);
}

/** The layout must be up to date. @param {Run} run */
export function updateMotion(run) {
  const { effect } = run;
  const element = effect?.target;
  if (!effect || !element?.box || !element.baseStyle || !isTicking(run)) return stopMotion(run);
  const { box, baseStyle, animations = [] } = element;
  const key = [
    box.width,
    box.height,
    animations.map((each) => `${each.number}:${each.version}:${isTicking(each)}`),
    POSED_BY.map((longhand) => baseStyle.values[longhand]),
  ].join();
  if (key === run.motion?.key) return;
  stopMotion(run);
  const rivals = animations.filter((each) => each !== run && isTicking(each));
  const id = canComposite(run, effect, rivals, box) ? startMotion(run, effect, element, box, baseStyle) : 0;
  run.motion = { id, key };
  showMotions(element);
}
