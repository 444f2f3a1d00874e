// What an element's animations make of its style. https://drafts.csswg.org/web-animations-1/#combining-effects

import { effectOf } from '../dom/style/effects.js';
import { easingOf } from './easing.js';
import { jumped, mixOf } from './mix.js';
import { page } from './page.js';
import { sampleOf } from './runs.js';
import { isAnimatable, valueIn, withCurrentColor, withoutKeywords } from './values.js';

/** @import { Style, Values } from '../dom/style/types' */
/** @import { TreeNode } from '../dom/tree/tree.js' */
/** @import { Effect, Keyframe, Run, Stop, Timing } from './types' */

/** @param {TreeNode | null} target @param {Keyframe[]} keyframes @param {Timing} timing @returns {Effect} */
export const createEffect = (target, keyframes, timing) => ({
  target,
  keyframes,
  timing,
  defaultEasing: 'linear',
});

/** @param {Effect | null} effect */
export function longhandsIn(effect) {
  const all = (effect?.keyframes ?? []).flatMap(({ declarations }) => declarations.flatMap(page.targetsOf));
  return all.filter((longhand, at) => isAnimatable(longhand) && all.indexOf(longhand) === at);
}

/** @param {Effect} effect @param {TreeNode} target @param {Style} style */
function stopsFor(effect, target, style) {
  /** @type {Record<string, Stop[]>} */
  const tracks = Object.create(null);
  const isTransition = effect.run?.kind === 'transition';
  const important = (isTransition ? [] : page.declarationsFor(target))
    .filter(({ isImportant }) => isImportant)
    .flatMap(page.targetsOf);
  for (const { computedOffset: offset, easing, declarations } of effect.keyframes) {
    const values = page.computeValues(declarations, style);
    for (const longhand in values) {
      let value = values[longhand];
      if (value === undefined || !isAnimatable(longhand) || important.includes(longhand)) continue;
      if (value === 'unset') value = page.isInherited(longhand) ? 'inherit' : 'initial';
      if (value === 'inherit') value = valueIn(page.styleOf(target.parent), longhand);
      tracks[longhand] ??= [];
      const stops = tracks[longhand];
      // Of two rules for one offset, the later wins.
      if (effect.run?.kind === 'animation' && stops.at(-1)?.offset === offset) stops.pop();
      stops.push({ offset, easing, value: withoutKeywords(longhand, value) });
    }
  }
  for (const stops of Object.values(tracks)) {
    if (stops[0].offset > 0) stops.unshift({ offset: 0, easing: effect.defaultEasing });
    if (stops[stops.length - 1].offset < 1) stops.push({ offset: 1, easing: 'linear' });
  }
  return tracks;
}

/** @param {Effect} effect @param {TreeNode} target @param {Style} style */
function tracksOf(effect, target, style) {
  if (effect.tracks?.style !== style) effect.tracks = { style, stops: stopsFor(effect, target, style) };
  return effect.tracks.stops;
}

/** The longhands that some effects set, and why any of them may not be Chromium's. */
class Stack {
  /** @param {TreeNode} element @param {Style} base */
  constructor(element, base) {
    this.element = element;
    this.base = base;
    /** @type {Values} */
    this.values = Object.create(null);
    /** @type {Values} */
    this.doubts = Object.create(null);
  }

  /** @param {Run[]} runs Weakest first. @param {number} [now] */
  addAll(runs, now) {
    for (const run of runs) {
      const { progress } = sampleOf(run, now);
      if (progress === null || !run.effect) continue;
      const tracks = tracksOf(run.effect, this.element, this.base);
      for (const longhand in tracks)
        this.values[longhand] = this.valueAt(longhand, tracks[longhand], progress);
    }
    return this;
  }

  /** @param {string} longhand @param {Stop[]} stops @param {number} progress */
  valueAt(longhand, stops, progress) {
    let at = 0;
    while (at < stops.length - 2 && stops[at + 1].offset <= progress) at++;
    const [start, end] = [stops[at], stops[at + 1]];
    const [from, to] = [start, end].map(({ value }) =>
      withCurrentColor(value ?? this.values[longhand] ?? valueIn(this.base, longhand), this.base),
    );
    if (start.offset === end.offset) return progress < start.offset ? from : to;
    const share = easingOf(start.easing)((progress - start.offset) / (end.offset - start.offset));
    const key = `${from} to ${to}`;
    if (start.cached?.key !== key) start.cached = { key, mix: mixOf(longhand, from, to) };
    const { mix } = start.cached;
    if (mix === undefined && share !== 0 && share !== 1)
      this.doubts[longhand] = `${longhand} on its way from ${key}`;
    return mix ? mix(share) : jumped(longhand, from, to, share);
  }
}

/** @param {TreeNode} element @param {Style} base @param {Run[]} runs */
export const valuesSetBy = (element, base, runs) => new Stack(element, base).addAll(runs).values;

/** @param {TreeNode} element @param {Style} base @param {number} [now] A time of the timeline. @returns {Style} */
export function animatedStyle(element, base, now) {
  const { values, doubts } = new Stack(element, base).addAll(element.animations ?? [], now);
  if (Object.keys(values).length === 0) return base;
  const style = page.withAnimatedValues(base, values);
  for (const longhand in doubts) {
    style.doubts = Object.assign(Object.create(base.doubts), doubts);
    const effect = effectOf(longhand);
    if (effect === 'transforming') style.transformDoubt ??= doubts[longhand];
    else if (effect === 'simulated') style.doubt ??= doubts[longhand];
  }
  return style;
}
