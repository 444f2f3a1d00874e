// From a time to an effect's progress. https://drafts.csswg.org/web-animations-1/#animation-effects

import { easingOf } from './easing.js';

/** @import { Phase, Sample, Timing } from './types' */

/** @type {Timing} */
export const DEFAULT_TIMING = {
  delay: 0,
  direction: 'normal',
  duration: 'auto',
  easing: 'linear',
  endDelay: 0,
  fill: 'auto',
  iterationStart: 0,
  iterations: 1,
};

/** @type {Sample} */
export const IDLE = { phase: 'idle', progress: null, iteration: null };

/** Chromium keeps microseconds, which also hides the noise of binary fractions. @param {number} time */
export const rounded = (time) => Math.round(time * 1000) / 1000 + 0;

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.max(Math.min(value, most), least);

/** @param {Timing} timing */
export const lapOf = ({ duration }) => (duration === 'auto' ? 0 : duration);

/** @param {Timing} timing */
export const activeDurationOf = (timing) => rounded(lapOf(timing) * timing.iterations || 0);

/** @param {Timing} timing */
export const endTimeOf = (timing) =>
  Math.max(rounded(timing.delay + activeDurationOf(timing) + timing.endDelay), 0);

/** The local times at which the active phase begins and ends. @param {Timing} timing */
export function activeSpanOf(timing) {
  const end = endTimeOf(timing);
  return [clamp(timing.delay, 0, end), clamp(rounded(timing.delay + activeDurationOf(timing)), 0, end)];
}

/** @param {Timing} timing @param {number} time @param {number} rate @returns {Phase} */
function phaseAt(timing, time, rate) {
  const [from, to] = activeSpanOf(timing);
  if (time < from || (rate < 0 && time === from)) return 'before';
  return time > to || (rate >= 0 && time === to) ? 'after' : 'active';
}

/** @param {Timing} timing @param {number | null} time @param {number} rate @returns {Sample} */
export function sampleAt(timing, time, rate) {
  if (time === null) return IDLE;
  const { fill, direction, iterations } = timing;
  const phase = phaseAt(timing, time, rate);
  if (phase !== 'active' && fill !== 'both' && fill !== (phase === 'before' ? 'backwards' : 'forwards'))
    return { phase, progress: null, iteration: null };

  const whole = activeDurationOf(timing);
  const activeTime = clamp(rounded(time - timing.delay), 0, whole);
  const isAtEnd = phase !== 'before' && activeTime === whole;
  const overall = timing.iterationStart + (isAtEnd ? iterations : activeTime / lapOf(timing) || 0);
  const endsLap = isAtEnd && iterations !== 0 && !(overall % 1);
  const share = endsLap ? 1 : overall % 1;
  const iteration = Math.floor(overall) - (endsLap ? 1 : 0);
  const isOddLap = direction.startsWith('alternate') && iteration % 2 === 1;
  const isForwards = direction.endsWith('reverse') === isOddLap;
  const isBefore = phase === (isForwards ? 'before' : 'after');
  return { phase, progress: easingOf(timing.easing)(isForwards ? share : 1 - share, isBefore), iteration };
}
