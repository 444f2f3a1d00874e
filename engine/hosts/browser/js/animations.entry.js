// Transitions, @keyframes and the Web Animations API. It loads at its first use: see dom/frame/animator.js.

import shapes from 'real:window/more';
import { connect, runtime as webRuntime } from '../../common/js/web-idl.js';
import { updateCssAnimations } from './animations/css-animations.js';
import { animatedStyle } from './animations/effects.js';
import { elementOf, queueAnimationEvents } from './animations/events.js';
import { advanceAnimations, finishFrame, sync } from './animations/frame.js';
import { animate, createInterfaces, getAnimations, timeline } from './animations/interfaces.js';
import { page } from './animations/page.js';
import { disown } from './animations/playback.js';
import { whileRendering } from './animations/runs.js';
import { updateTransitions } from './animations/transitions.js';

/** @import { Style } from './dom/style/types' */
/** @import { TreeNode } from './dom/tree/tree.js' */

/** It is no longer shown, which ends what its style started. A script's animations go on. @param {TreeNode} element */
function forget(element) {
  const disownAll = () => {
    for (const run of element.animations ?? []) if (run.isOwned) disown(run);
  };
  if (elementOf(element).isConnected) whileRendering(disownAll);
  else disownAll();
}

/** @param {TreeNode} element @param {Style | undefined} before @param {Style} after Both without their animations. */
function styleChanged(element, before, after) {
  whileRendering(() => {
    if (after.display !== 'none') updateCssAnimations(element, after);
    updateTransitions(element, before, after);
  });
  if (after.display === 'none') forget(element);
}

/** @param {import('../../common/js/web-idl.js').Runtime} runtime @param {import('./dom/frame/animator.js').PageServices} services */
export default function installAnimations(runtime, services) {
  connect(runtime);
  webRuntime.surface.addShapes(shapes);
  Object.assign(page, services);
  const interfaces = createInterfaces();
  return {
    styleChanged,
    animatedStyle,
    forget,
    sync,
    advanceAnimations,
    queueAnimationEvents,
    finishFrame,
    animate,
    getAnimations,
    timeline: () => timeline,
    globalNamed: (/** @type {string} */ name) => interfaces[name],
  };
}
