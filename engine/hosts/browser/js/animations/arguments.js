// The keyframes and the timing that a script gives. https://drafts.csswg.org/web-animations-1/#processing-a-keyframes-argument

import { isObject, isSequence, runtime } from '../../../common/js/web-idl.js';
import { kebabCase, normalize } from '../dom/style/css.js';
import { parseEasing, spreadEvenly } from './easing.js';
import { page } from './page.js';
import { DEFAULT_TIMING } from './timing.js';

/** @import { LearnerObject } from '../../../common/js/types' */
/** @import { Declaration } from '../dom/style/css.js' */
/** @import { Keyframe, Timing } from './types' */
/** @typedef {(reason: string) => string} Wording Says which call failed. */

/** @param {unknown} value @param {Wording} word */
function readEasing(value, word) {
  const text = String(value)
    .trim()
    .toLowerCase()
    .replace(/\s*,\s*/g, ', ');
  if (!parseEasing(text)) throw new TypeError(word(`'${value}' is not a valid value for easing`));
  return text;
}

/** @param {string} name @param {unknown} value */
export function refuseComposite(name, value) {
  if (value !== undefined && value !== 'replace' && value !== 'auto')
    runtime.refuse(`An animation with ${name}: '${value}'`);
}

/** @param {unknown} options A duration, or a dictionary that Web IDL has checked. @param {Wording} word @returns {Timing} */
export function readTiming(options, word, old = DEFAULT_TIMING) {
  const given = isObject(options) ? options : { duration: options ?? undefined };
  const timing = /** @type {Timing & LearnerObject} */ ({ ...old });
  for (const field of Object.keys(old)) timing[field] = given[field] ?? timing[field];
  if (timing.iterationStart < 0) throw new TypeError(word('iterationStart must be non-negative'));
  if (!(timing.iterations >= 0)) throw new TypeError(word('iterationCount must be non-negative'));
  if (timing.duration !== 'auto' && !(typeof timing.duration === 'number' && timing.duration >= 0))
    throw new TypeError(word('duration must be non-negative or auto'));
  timing.easing = readEasing(timing.easing, word);
  return timing;
}

/** @param {string} key */
const propertyOf = (key) =>
  key.startsWith('--')
    ? key
    : kebabCase(key.replace(/^css(Float|Offset)$/, (name) => name.slice(3).toLowerCase()));

/** Shorthands sort before their longhands, which so win. @param {LearnerObject} object */
const propertyKeysOf = (object) =>
  Object.keys(object)
    .filter((key) => key !== 'offset' && !/^\w+-/.test(key) && page.isProperty(propertyOf(key)))
    .sort();

/** None if the value is not valid. @param {string} key @param {unknown} given @returns {Declaration[]} */
function declarationsOf(key, given) {
  const name = propertyOf(key);
  const value = normalize(name, String(given).trim());
  return value ? [{ name, value, isImportant: false }] : [];
}

/** @param {unknown} value @returns {unknown[]} */
const listOf = (value) => (isSequence(value) ? Array.from(value) : value === undefined ? [] : [value]);

/** @param {unknown} value */
const readOffset = (value) => (value === undefined || value === null ? null : Number(value));

/** @param {unknown} item @param {Wording} word @returns {Keyframe} */
function readKeyframe(item, word) {
  if (!isObject(item) && item !== undefined && item !== null)
    throw new TypeError(word('Keyframes must be objects, or null or undefined'));
  const given = isObject(item) ? item : {};
  refuseComposite('composite', given.composite);
  return {
    offset: readOffset(given.offset),
    computedOffset: 0,
    easing: readEasing(given.easing ?? 'linear', word),
    declarations: propertyKeysOf(given).flatMap((key) => declarationsOf(key, given[key])),
  };
}

/** From `{opacity: [0, 1]}`. @param {LearnerObject} lists @param {Wording} word */
function readPropertyLists(lists, word) {
  /** @type {Keyframe[]} */
  const keyframes = [];
  for (const key of propertyKeysOf(lists)) {
    const values = listOf(lists[key]);
    spreadEvenly(values.map(() => null)).forEach((computedOffset, at) => {
      const same = keyframes.find((each) => each.computedOffset === computedOffset);
      const declarations = declarationsOf(key, values[at]);
      if (same) same.declarations.push(...declarations);
      else keyframes.push({ offset: null, computedOffset, easing: 'linear', declarations });
    });
  }
  for (const composite of listOf(lists.composite)) refuseComposite('composite', composite);
  const offsets = listOf(lists.offset);
  const easings = listOf(lists.easing).map((easing) => readEasing(easing, word));
  return keyframes
    .sort((first, second) => first.computedOffset - second.computedOffset)
    .map((each, at) => ({
      ...each,
      offset: readOffset(offsets[at]),
      easing: easings[at % easings.length] ?? 'linear',
    }));
}

/** @param {unknown} given @param {Wording} word @returns {Keyframe[]} */
export function readKeyframes(given, word) {
  if (!isObject(given)) return [];
  const isList = isSequence(given);
  const keyframes = isList
    ? listOf(given).map((item) => readKeyframe(item, word))
    : readPropertyLists(given, word);
  let furthest = 0;
  for (const { offset } of keyframes) {
    if (offset === null) continue;
    if (!(offset >= 0 && offset <= 1))
      throw new TypeError(word('Offsets must be null or in the range [0,1].'));
    if (offset < furthest) throw new TypeError(word('Offsets must be monotonically non-decreasing.'));
    furthest = offset;
  }
  if (!isList && keyframes.every(({ offset }) => offset === null)) return keyframes;
  const places = spreadEvenly(keyframes.map(({ offset }) => offset));
  return keyframes.map((each, at) => ({ ...each, computedOffset: places[at] }));
}
