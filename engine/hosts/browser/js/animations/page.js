// The animations are a bundle of their own. The DOM's bundle lends them its modules here.

import { natives } from '../natives.js';

/** Filled in when the bundle loads. */
export const page = /** @type {import('../dom/frame/animator.js').PageServices} */ ({});

/** It stands still within a task or a frame. */
export const timelineTime = () => page.timestampOf(natives().frameTime());
