// The document's part in each step of a frame. event_loop.cpp has their order.

import { natives } from '../../natives.js';
import { checkHoverAfterFrame } from '../input/mouse.js';
import { needsLayout } from '../layout/box.js';
import { describePage } from '../layout/describe.js';
import { layOutPage } from '../layout/layout.js';
import { isStyleStale, updateStyles } from '../style/restyle.js';
import { countElements } from '../tree/side-effects.js';
import { loadedAnimator } from './animator.js';
import { queueFrameEvents } from './frame-events.js';
import { updateIntersections } from './intersection-observer.js';
import { reportMediaChanges } from './media-queries.js';
import { bringLayoutUpToDate } from './reading.js';
import { beginResizeRounds, queueResizeObservers } from './resize-observer.js';
import { advanceGlides } from './scrolls.js';

export const FRAME_STEPS = {
  advanceAnimations() {
    beginResizeRounds();
    loadedAnimator()?.advanceAnimations();
  },
  queueScrollEvents() {
    queueFrameEvents();
    advanceGlides();
    reportMediaChanges();
  },
  queueAnimationEvents() {
    loadedAnimator()?.queueAnimationEvents();
  },
  updateStyleAndLayout() {
    if (isStyleStale()) natives().runStage('style', countElements());
    updateStyles();
    if (!needsLayout()) return;
    natives().runStage('layout', countElements());
    layOutPage();
  },
  queueResizeObservers,
  updateIntersections,
  /** @returns {boolean} Whether the picture has changed. */
  finishFrame() {
    loadedAnimator()?.finishFrame();
    bringLayoutUpToDate();
    checkHoverAfterFrame();
    return describePage();
  },
};

/** The page as the parser has it, with no steps. */
export function paintAtOnce() {
  bringLayoutUpToDate();
  describePage();
  natives().paintAtOnce();
}
