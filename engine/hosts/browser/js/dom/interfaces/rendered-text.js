// An element's innerText.

import { forceStyle, refuseReading } from '../frame/reading.js';
import { styleOf } from '../style/restyle.js';
import { childrenOf, isElement, TEXT, textOf } from '../tree/tree.js';

/** @import { TreeNode } from '../tree/tree.js' */

// Private-use characters, which stand for what is settled only once all the text is known.
const LINE = '\ue000';
const PARAGRAPH = '\ue001';
const SPACE = '\ue002';

/** @param {TreeNode} element */
function displayOf(element) {
  const { display, doubts } = styleOf(element);
  if (doubts.display) refuseReading('innerText', doubts.display);
  return display;
}

/** @param {TreeNode} element @returns {string} */
function collectText(element) {
  const style = styleOf(element);
  const keepsSpaces = style.whiteSpaceCollapse !== 'collapse';
  const isClosed = element.tag === 'details' && element.attributes.open === undefined;
  const isVisible = !isClosed && style.visibility !== 'hidden';
  const isUpperCase = style.textTransform === 'uppercase';
  let text = '';
  for (const child of childrenOf(element)) {
    if (child.nodeType === TEXT && isVisible) {
      const data = isUpperCase ? child.data.toUpperCase() : child.data;
      text += keepsSpaces ? data : data.replace(/[ \t\n\r]+/g, SPACE);
    }
    const display = isElement(child) && child.tag !== 'textarea' ? displayOf(child) : 'none';
    if (display === 'none') continue;
    const inside = child.tag === 'br' ? '\n' : collectText(child);
    if (display === 'table-cell') text += child.next ? `${inside}\t` : inside;
    else if (display.startsWith('inline')) text += inside;
    else text += child.tag === 'p' ? PARAGRAPH + inside + PARAGRAPH : LINE + inside + LINE;
  }
  return text;
}

/** https://html.spec.whatwg.org/multipage/dom.html#get-the-text-steps @param {TreeNode} element */
export function renderedText(element) {
  if (element.isConnected) forceStyle(true);
  if (!element.style || displayOf(element) === 'none') return textOf(element);
  return collectText(element)
    .replace(/^[\ue000-\ue002]+|[\ue000-\ue002]+$/g, '')
    .replace(/\ue002*([\n\t])\ue002*/g, '$1')
    .replace(/[\ue000-\ue002]+/g, (gap) =>
      gap.includes(PARAGRAPH) ? '\n\n' : gap.includes(LINE) ? '\n' : ' ',
    );
}
