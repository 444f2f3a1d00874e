// Most pages never animate, so that code is a bundle of its own, which loads at its first use.

import { runtime } from '../../../../common/js/web-idl.js';
import { wrap } from '../interfaces/wrappers.js';
import { fillOf } from '../layout/describe.js';
import { packColor, parseColor } from '../style/colors.js';
import { cssValues, isInherited, isProperty, targetsOf } from '../style/properties.js';
import { computeValues, withAnimatedValues } from '../style/resolve.js';
import { ANIMATED, markStale, styleOf } from '../style/restyle.js';
import { styleSheets } from '../style/sheets.js';
import { contains, documentNode, findNode, following, labelOf } from '../tree/tree.js';
import { services } from '../window-services.js';

/** @typedef {ReturnType<typeof import('../../animations.entry.js').default>} Animator */
/** @typedef {ReturnType<typeof servicesForAnimator>} PageServices */

/** @type {Animator | undefined} */
let loaded;

/** The modules that have state or large tables, which the other bundle must share and not copy. */
const servicesForAnimator = () => ({
  ...services,
  ANIMATED,
  computeValues,
  contains,
  cssValues,
  documentNode,
  fillOf,
  findNode,
  following,
  isInherited,
  isProperty,
  labelOf,
  markStale,
  packColor,
  parseColor,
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
