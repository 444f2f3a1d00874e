// Most pages never animate, so that code is a bundle of its own, which loads at its first use.

import { runtime } from '../../../../common/js/web-idl.js';
import { wrap } from '../interfaces/wrappers.js';
import { contentChanged } from '../layout/boxes.js';
import { fillOf } from '../layout/describe.js';
import { declarationsFor } from '../style/cascade.js';
import { cssValues, isInherited, isProperty, targetsOf } from '../style/properties.js';
import { computeValues, withAnimatedValues } from '../style/resolve.js';
import { ANIMATED, markStale, styleOf } from '../style/restyle.js';
import { styleSheets } from '../style/sheets.js';
import { setInlineProperty } from '../style/style.js';
import { documentNode, findNode, following, labelOf } from '../tree/tree.js';
import { services } from '../window-services.js';
import { forceStyle } from './reading.js';

/** @typedef {ReturnType<typeof import('../../animations.entry.js').default>} Animator */
/** @typedef {ReturnType<typeof servicesForAnimator>} PageServices */

/** @type {Animator | undefined} */
let loaded;

/** The modules that have state or large tables, which the other bundle must share and not copy. */
const servicesForAnimator = () => ({
  ...services,
  ANIMATED,
  computeValues,
  contentChanged,
  cssValues,
  declarationsFor,
  documentNode,
  fillOf,
  findNode,
  following,
  forceStyle: () => forceStyle(false),
  isInherited,
  isProperty,
  labelOf,
  markStale,
  setInlineProperty,
  styleOf,
  styleSheets,
  targetsOf,
  withAnimatedValues,
  wrap,
});

export const loadedAnimator = () => loaded;

export function animator() {
  loaded ??= /** @type {Animator} */ (runtime.loadBundle('animations.js', servicesForAnimator()));
  return loaded;
}
