// The events of animations, which all wait for a frame. https://drafts.csswg.org/css-animations-2/#event-dispatch

import { runtime } from '../../../common/js/web-idl.js';
import { natives } from '../natives.js';
import { wrapRun } from './interfaces.js';
import { page, timelineTime } from './page.js';
import { currentTimeOf } from './runs.js';
import { activeDurationOf, clamp, endTimeOf, lapOf, rounded } from './timing.js';

/** @import { TreeNode } from '../dom/tree/tree.js' */
/** @import { Run, Sample } from './types' */

/** @type {{type: string, detail: string, origin?: TreeNode, fire: () => void}[]} */
const waiting = [];

export const hasWaitingEvents = () => waiting.length > 0;

/** Makes a job of each. */
export function queueAnimationEvents() {
  const heard = waiting.splice(0).filter(({ type, origin }) => !origin || isHeard(origin, type));
  if (heard.length > 0) natives().announceStep();
  for (const { type, detail, fire } of heard)
    runtime.post({ kind: 'event', queue: 'frame', api: type, detail }, fire);
}

/** A pseudo-element's events go to its element. @param {TreeNode} node */
export const elementOf = (node) => (node.pseudo && node.parent ? node.parent : node);

/** @param {TreeNode} node */
export const pseudoNameOf = (node) => (node.pseudo ? node.tag : '');

/** "div#box", "p::after" @param {TreeNode} node */
export const labelOfTarget = (node) => page.labelOf(elementOf(node)) + pseudoNameOf(node);

/** @param {TreeNode} origin @param {string} type */
export function isHeard(origin, type) {
  for (let node = /** @type {TreeNode | null} */ (origin); node; node = node.parent) {
    if (node.wrapper && page.hasListener(node.wrapper, type)) return true;
  }
  return page.hasListener(runtime.global, type);
}

/** @param {Run} run @param {'finish' | 'cancel' | 'remove'} type */
export function addPlaybackEvent(run, type) {
  const { wrapper, effect } = run;
  if (!wrapper || !page.hasListener(wrapper, type)) return;
  const init = { currentTime: type === 'cancel' ? null : currentTimeOf(run), timelineTime: timelineTime() };
  const detail = effect?.target ? labelOfTarget(effect.target) : '';
  waiting.push({ type, detail, fire: () => page.fire(wrapper, type, init, 'AnimationPlaybackEvent') });
}

/** @param {Run} run @param {TreeNode} origin @param {string} what @param {number} elapsed In milliseconds. */
function addCssEvent(run, origin, what, elapsed) {
  const type = run.kind + what;
  if (!page.awaitedAnimationEvents.includes(type)) return;
  const target = page.wrap(elementOf(origin));
  const init = {
    bubbles: true,
    cancelable: true,
    elapsedTime: rounded(elapsed) / 1000,
    pseudoElement: pseudoNameOf(origin),
    animation: wrapRun(run),
  };
  const fire = () =>
    run.kind === 'transition'
      ? page.fire(target, type, { ...init, propertyName: run.name }, 'TransitionEvent')
      : page.fire(target, type, { ...init, animationName: run.name }, 'AnimationEvent');
  waiting.push({ type, detail: `${labelOfTarget(origin)} ${run.name}`, origin, fire });
}

/** Those for what has happened since it was last looked at. @param {Run} run @param {Sample} sample */
export function addCssEvents(run, sample) {
  const { phase, iteration } = sample;
  const { origin, effect, seen } = run;
  run.seen = sample;
  if (!origin || !effect) return;
  const { timing } = effect;
  /** @param {string} what @param {number} elapsed */
  const add = (what, elapsed) => addCssEvent(run, origin, what, clamp(elapsed, 0, activeDurationOf(timing)));

  if (phase === seen.phase) {
    if (phase !== 'active' || iteration === seen.iteration || !run.hearsLaps) return;
    const boundary = Number(iteration) + (Number(seen.iteration) > Number(iteration) ? 1 : 0);
    return add('iteration', (boundary - timing.iterationStart) * lapOf(timing));
  }
  if (phase === 'idle') {
    if (seen.phase !== 'after') add('cancel', (run.cancelledAt ?? 0) - timing.delay);
    return;
  }
  const [first, last] = [-timing.delay, endTimeOf(timing) - timing.delay];
  if (seen.phase === 'idle' && run.kind === 'transition') add('run', first);
  if (seen.phase === 'after') add('start', last);
  else if (seen.phase !== 'active' && phase !== 'before') add('start', first);
  if (phase === 'after') add('end', last);
  else if (phase === 'before' && seen.phase !== 'idle') add('end', first);
}
