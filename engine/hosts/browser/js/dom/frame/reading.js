// A program that reads a style or a box cannot wait for the frame, so the work is done on the spot.

import { runtime } from '../../../../common/js/web-idl.js';
import { natives } from '../../natives.js';
import { needsLayout } from '../layout/box.js';
import { doubtAbout, isFixedSize } from '../layout/doubts.js';
import { layOutPage } from '../layout/layout.js';
import { layOutEverything } from '../layout/limits.js';
import { hasLaidOutText } from '../layout/tokens.js';
import { isRendered } from '../style/cascade.js';
import { isStyleStale, updateStyles } from '../style/restyle.js';
import { countElements } from '../tree/side-effects.js';
import { loadedAnimator } from './animator.js';

/** @import { TreeNode } from '../tree/tree.js' */

/** @type {string[]} */
const noted = [];
let lastReadWasFree = false;

/** @param {string} key @param {string} reading */
function noteOnce(key, reading) {
  if (noted.includes(key)) return;
  noted.push(key);
  runtime.note(key, reading);
}

/** For the browser's own needs, which take no time and make no step. */
export function bringLayoutUpToDate() {
  updateStyles();
  if (needsLayout()) layOutPage();
}

/** @param {boolean} withLayout */
export function forceStyle(withLayout) {
  loadedAnimator()?.sync();
  if (withLayout) layOutEverything();
  const wasStale = isStyleStale();
  updateStyles();
  const laysOut = withLayout && needsLayout();
  if (laysOut) layOutPage();
  lastReadWasFree = !laysOut && !wasStale;
  if (!lastReadWasFree) natives().forceStage(laysOut ? 'layout' : 'style', countElements(), runtime.site());
}

/** A read whose value is thrown away is there only to force the layout. @param {string} reading @param {string} cause */
export function refuseReading(reading, cause) {
  if (!runtime.isResultUnused()) runtime.refuse(`Reading ${reading}, which depends on ${cause},`);
}

/**
 * Undefined if the element is not shown.
 * @param {TreeNode} element
 * @param {string} reading What the program reads.
 * @param {'width' | 'height' | 'place' | 'rect'} [what]
 */
export function boxToMeasure(element, reading, what = 'place') {
  if (!element.isConnected) return undefined;
  forceStyle(true);
  if (lastReadWasFree && !reading.startsWith('the ')) noteOnce('browser.cleanLayout', reading);
  const { box } = element;
  if (!box && element.parent?.namespace && isRendered(element)) refuseReading(reading, 'the drawing of SVG');
  if (!box) return undefined;
  const doubt = doubtAbout(box, what);
  if (doubt) refuseReading(reading, doubt);
  const isExact = !hasLaidOutText() || ((what === 'width' || what === 'height') && isFixedSize(box, what));
  if (!isExact && !runtime.isResultUnused()) noteOnce('browser.fixedFont', reading);
  return box;
}
