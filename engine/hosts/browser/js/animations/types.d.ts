// The records behind a program's Animation and KeyframeEffect objects.

import type { Deferred, EventTarget } from '../../../common/js/types';
import type { Declaration } from '../dom/style/css.js';
import type { Keyframe as KeyframeRule } from '../dom/style/sheets.js';
import type { Style, Values } from '../dom/style/types';
import type { TreeNode } from '../dom/tree/tree.js';

export type Phase = 'idle' | 'before' | 'active' | 'after';
export type Easing = (progress: number, isBefore?: boolean) => number;

/** The value at a share of the way between two others. The share may overshoot. */
export type Mix = (share: number) => string;

/** As `getTiming()` gives it. */
export interface Timing {
  delay: number;
  direction: string;
  duration: number | 'auto';
  easing: string;
  endDelay: number;
  fill: string;
  iterationStart: number;
  iterations: number;
}

/** Where an effect is at some time. The numbers are null while it sets nothing. */
export interface Sample {
  phase: Phase;
  progress: number | null;
  iteration: number | null;
}

export interface Keyframe {
  offset: number | null;
  computedOffset: number;
  easing: string;
  declarations: Declaration[];
}

/** A keyframe of one longhand. With no value it stands for what lies beneath the effect. */
export interface Stop {
  offset: number;
  easing: string;
  value?: string;
  /** Towards the next stop, for the values in `key`. */
  cached?: { key: string; mix: Mix | undefined | null };
}

export interface Effect {
  target: TreeNode | null;
  timing: Timing;
  keyframes: Keyframe[];
  /** Of the first keyframe, if that is left out. */
  defaultEasing: string;
  run?: Run;
  /** The keyframes by longhand, as they are for that style. */
  tracks?: { style: Style; stops: Record<string, Stop[]> };
  wrapper?: object;
}

/** What an element of that style would inherit if no ancestor were animated. */
export interface AtRest {
  style: Style;
  inherited: Values;
}

/** A promise that is made only if the program asks for it. */
export interface Outcome {
  isResolved: boolean;
  deferred?: Deferred;
}

/** One animation of any kind. https://drafts.csswg.org/web-animations-1/#animations */
export interface Run {
  kind: 'transition' | 'animation' | 'script';
  /** In order of creation. */
  number: number;
  id: string;
  effect: Effect | null;
  startTime: number | null;
  holdTime: number | null;
  rate: number;
  pendingRate?: number;
  /** What waits for the end of the next frame. */
  pendingTask?: 'play' | 'pause';
  ready: Outcome;
  finished: Outcome;
  finishJob?: number;
  replaceState: 'active' | 'persisted' | 'removed';
  /** Grows with each change that is not just the passing of time. */
  version: number;
  isLive?: boolean;
  /** Where it was when its events were last worked out. */
  seen: Sample;
  /** What the target's style was last told of. */
  shownProgress?: number | null;
  hearsLaps?: boolean;
  motion?: { id: number; key: string };
  wrapper?: EventTarget;

  // The rest is for those that a style has made.
  /** Of the property, or of the @keyframes. */
  name: string;
  /** Where its events go. */
  origin?: TreeNode;
  /** The style still controls it. */
  isOwned?: boolean;
  /** Its place in `animation-name`, or the style change that started a transition. */
  rank: number;
  cancelledAt?: number;
  transition?: { to: string; reversingStart: string; shortening: number };
  /** What the style last said, so that only a change overrides what a script has set. */
  declared?: { timing: Timing; rules: KeyframeRule[]; easing: string; isPaused: boolean };
}
