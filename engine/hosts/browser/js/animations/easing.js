// https://drafts.csswg.org/css-easing/

import bezier from 'bezier-easing';
import { itemsOf, partsOf } from '../dom/style/css.js';

/** @import { Easing } from './types' */

/** @type {Record<string, string | undefined>} */
const NAMED = Object.assign(Object.create(null), {
  ease: 'cubic-bezier(0.25, 0.1, 0.25, 1)',
  'ease-in': 'cubic-bezier(0.42, 0, 1, 1)',
  'ease-out': 'cubic-bezier(0, 0, 0.58, 1)',
  'ease-in-out': 'cubic-bezier(0.42, 0, 0.58, 1)',
  'step-start': 'steps(1, start)',
  'step-end': 'steps(1, end)',
});

/** @type {Easing} */
const linear = (progress) => progress;

/** @type {Record<string, Easing | undefined>} */
const parsed = Object.assign(Object.create(null), { linear });

/** @param {string[]} args @returns {Easing | undefined} */
function cubicBezier(args) {
  const [x1, y1, x2, y2] = args.map(Number);
  const isValid = args.length === 4 && Math.min(x1, x2) >= 0 && Math.max(x1, x2) <= 1;
  return isValid && Number.isFinite(y1 + y2) ? bezier(x1, y1, x2, y2) : undefined;
}

/** @param {string[]} args @returns {Easing | undefined} */
function steps([text, position = 'end']) {
  const count = Number(text);
  const jumps = count + (position === 'jump-both' ? 1 : position === 'jump-none' ? -1 : 0);
  const isValid = /^((jump-)?(start|end)|jump-(none|both))$/.test(position) && Number.isInteger(count);
  if (!isValid || Math.min(count, jumps) < 1) return undefined;
  const head = /start|both/.test(position) ? 1 : 0;
  return (progress, isBefore) => {
    const place = progress * count;
    const step = Math.floor(place) + head - (isBefore && place % 1 === 0 ? 1 : 0);
    return Math.min(Math.max(step, 0), jumps) / jumps;
  };
}

/** Spreads the places that are left out evenly between their neighbours. @param {(number | null)[]} given */
export function spreadEvenly(given) {
  const places = given.slice();
  if (places.length > 0) places[places.length - 1] ??= 1;
  if (places.length > 1) places[0] ??= 0;
  for (let at = 1, known = 0; at < places.length; at++) {
    const [from, to] = [Number(places[known]), places[at]];
    if (to === null) continue;
    for (let gap = known + 1; gap < at; gap++)
      places[gap] = from + ((to - from) * (gap - known)) / (at - known);
    known = at;
  }
  return /** @type {number[]} */ (places);
}

/** @param {string[]} args @returns {Easing | undefined} */
function polyline(args) {
  /** @type {number[]} */
  const outputs = [];
  /** @type {(number | null)[]} */
  const given = [];
  let furthest = -Infinity;
  for (const parts of args.map(partsOf)) {
    const shares = parts.filter((part) => part.endsWith('%'));
    for (const share of shares.length > 0 ? shares : ['']) {
      if (share) furthest = Math.max(furthest, Number.parseFloat(share) / 100);
      given.push(share ? furthest : null);
      outputs.push(Number(parts.find((part) => !part.endsWith('%'))));
    }
  }
  if (args.length < 2 || outputs.some(Number.isNaN)) return undefined;
  const inputs = spreadEvenly(given);
  return (progress) => {
    let at = 0;
    while (at < inputs.length - 2 && inputs[at + 1] <= progress) at++;
    const span = inputs[at + 1] - inputs[at];
    return outputs[at] + (outputs[at + 1] - outputs[at]) * (span > 0 ? (progress - inputs[at]) / span : 1);
  };
}

/** Undefined if it is not valid. @param {string} text */
export function parseEasing(text) {
  if (parsed[text]) return parsed[text];
  const [, name, inside = ''] = /^(cubic-bezier|steps|linear)\((.*)\)$/.exec(NAMED[text] ?? text) ?? [];
  const parse = name === 'steps' ? steps : name === 'linear' ? polyline : cubicBezier;
  parsed[text] = parse(itemsOf(inside));
  return parsed[text];
}

/** @param {string} text */
export const easingOf = (text) => parseEasing(text) ?? linear;
