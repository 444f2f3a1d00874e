// Transitions and animations are not simulated. This tells when one would be changing a value that is read.

import { runtime } from '../../../../common/js/web-idl.js';
import { styleSheets } from './cascade.js';
import { winnerOf } from './declared-values.js';
import { cssValues, isProperty, longhandsOf, physicalNameOf } from './properties.js';

/** @import { TreeNode } from '../tree/tree.js' */
/** @import { Declaration } from './css.js' */

/** @typedef {{declarations: Declaration[], time: number, paints: number}} PastStyle */

const MOST_PAST_STYLES = 8;
// A transition starts with the next frame.
const FRAME_MS = 17;
const KEYWORD_OF_NO_SIZE = /^(auto|normal)$/;

let paints = 0;

export function notePaint() {
  paints++;
}

/** @param {Declaration} declaration */
const isOfTransition = ({ name }) => /^(-webkit-)?transition/.test(name);

/** A transition starts when one computing of an element's style differs from the last.
 * @param {TreeNode} element @param {Declaration[]} declarations */
export function noteStyle(element, declarations) {
  const past = element.pastStyles ?? [];
  const last = past.at(-1)?.declarations;
  if (last?.length === declarations.length && last.every((each, index) => each === declarations[index]))
    return;
  const wasShown = last?.findLast(({ name }) => name === 'display')?.value !== 'none';
  const kept = wasShown && declarations.some(isOfTransition) ? past.slice(1 - MOST_PAST_STYLES) : [];
  element.pastStyles = [...kept, { declarations, time: runtime.now(), paints }];
}

/** @param {string} text */
const totalMs = (text) =>
  (text.match(/[\d.]+m?s\b/g) ?? []).reduce(
    (sum, time) => sum + Number.parseFloat(time) * (time.endsWith('ms') ? 1 : 1000),
    0,
  );

/** At most, with its delay. @param {Declaration[]} declarations @param {string} longhand */
function transitionMs(declarations, longhand) {
  const [properties, durations, delays] = ['property', 'duration', 'delay'].map(
    (part) => winnerOf(declarations, `transition-${part}`)?.value,
  );
  const items = (properties ?? 'all').replace(/\([^)]*\)/g, '').split(',');
  const item = items.findLast((each) => {
    const words = each.split(' ').filter((word) => word === 'none' || isProperty(word));
    return (
      words.length === 0 || words[0] === 'all' || longhandsOf(words[0]).map(physicalNameOf).includes(longhand)
    );
  });
  if (item === undefined) return 0;
  if (durations?.includes('var(')) return Infinity;
  const times = [durations, delays].filter((each) => each !== properties);
  return totalMs(`${item} ${times.join(' ')}`);
}

/** One that has only keywords jumps to its new value. @param {string} longhand */
function canBeInBetween(longhand) {
  const kept = cssValues().longhands[longhand]?.[2];
  if (kept === undefined || /^(transition|animation)/.test(longhand)) return false;
  return kept.includes('<') || kept === '' || kept === 'none' || longhand === 'visibility';
}

/**
 * @param {TreeNode} element
 * @param {string} longhand
 * @returns {{before: Declaration[], hasBegun: boolean} | undefined} Until it has begun, the value is still the old one.
 */
export function changeInTransition({ pastStyles = [] }, longhand) {
  if (pastStyles.length < 2 || !canBeInBetween(longhand)) return undefined;
  const index = pastStyles.findIndex(({ declarations, time }, at) => {
    if (at === 0) return false;
    const [from, to] = [pastStyles[at - 1].declarations, declarations].map(
      (each) => winnerOf(each, longhand)?.value ?? cssValues().longhands[longhand]?.[0] ?? 'auto',
    );
    const isGradual = from !== to && !KEYWORD_OF_NO_SIZE.test(from) && !KEYWORD_OF_NO_SIZE.test(to);
    const duration = isGradual ? transitionMs(declarations, longhand) : 0;
    return duration > 0 && runtime.now() < time + duration + FRAME_MS;
  });
  return index < 0
    ? undefined
    : { before: pastStyles[index - 1].declarations, hasBegun: pastStyles[index].paints < paints };
}

/** The name of an animation of the element that sets the longhand. @param {Declaration[]} declarations @param {string} longhand */
export function animationOf(declarations, longhand) {
  const names = winnerOf(declarations, 'animation-name')?.value.split(/[\s,]+/);
  return names?.find((name) => winnerOf(styleSheets().keyframes[name] ?? [], longhand));
}

/** All that the element's animations set. @param {Declaration[]} declarations */
export function animatedBy(declarations) {
  const names = winnerOf(declarations, 'animation-name')?.value.split(/[\s,]+/) ?? [];
  return names.flatMap((name) => styleSheets().keyframes[name] ?? []);
}
