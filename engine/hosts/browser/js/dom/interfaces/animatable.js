// The members that lead to the animations, which load at their first use. https://drafts.csswg.org/web-animations/

import { animator } from '../frame/animator.js';
import { ANIMATION_GLOBALS } from '../globals.js';
import { addLazyGlobal, defineMethods, defineProperties } from './wrappers.js';

/** @import { NodePrototype } from './wrappers.js' */

/** @param {NodePrototype} prototype Element's. */
export function includeAnimatable(prototype) {
  defineMethods(prototype, {
    animate: (element, keyframes, options) => animator().animate(element, keyframes, options),
    getAnimations: (element, options) => animator().getAnimations(element, options),
  });
}

/** @param {NodePrototype} prototype Document's. */
export function includeTimeline(prototype) {
  defineProperties(prototype, { timeline: () => animator().timeline() });
  defineMethods(prototype, {
    getAnimations: (document) => animator().getAnimations(document, { subtree: true }),
  });
}

export function installAnimations() {
  for (const name of ANIMATION_GLOBALS) addLazyGlobal(name, () => animator().globalNamed(name));
}
