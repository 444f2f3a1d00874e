// The browser's own style sheet. https://html.spec.whatwg.org/multipage/rendering.html

import { assign } from './css.js';

/** @type {[tags: string, declarations: string][]} */
const RULES = [
  ['head script style link meta title base template noscript datalist dialog', 'display:none'],
  [
    `html body div p h1 h2 h3 h4 h5 h6 ul ol dl dt dd pre form fieldset legend hr blockquote figure figcaption
      header footer main nav section article aside details summary address center option optgroup`,
    'display:block',
  ],
  ['li', 'display:list-item'],
  ['table', 'display:table'],
  ['thead tbody tfoot', 'display:table-row-group'],
  ['tr', 'display:table-row'],
  ['td th', 'display:table-cell;padding:1px'],
  ['button input select textarea progress meter', 'display:inline-block'],
  ['body', 'margin:8px'],
  ['p ul ol dl pre blockquote figure', 'margin:1em 0px'],
  ['ul ol', 'padding-left:40px'],
  ['ol', 'list-style-type:decimal'],
  ['dd blockquote', 'margin-left:40px'],
  ['h1', 'font-size:2em;margin:0.67em 0px'],
  ['h2', 'font-size:1.5em;margin:0.83em 0px'],
  ['h3', 'font-size:1.17em;margin:1em 0px'],
  ['h4 h5 h6', 'margin:1.33em 0px'],
  ['small sub sup h5 h6', 'font-size:0.83em'],
  ['h1 h2 h3 h4 h5 h6 b strong th', 'font-weight:700'],
  ['pre code kbd samp textarea', 'font-family:monospace'],
  ['pre', 'white-space:pre'],
  ['center th button', 'text-align:center'],
  ['a', 'color:#0000ee'],
  ['a u ins', 'text-decoration:underline'],
  ['s del', 'text-decoration:line-through'],
  ['mark', 'background-color:yellow'],
  ['hr', 'margin:0.5em 0px;border:1px solid lightgray'],
  ['fieldset', 'padding:8px;border:1px solid silver'],
];

/** @type {Record<string, Record<string, string>>} */
const byTag = Object.create(null);

/** @param {string} tag */
export function defaultStyleOf(tag) {
  if (byTag[tag]) return byTag[tag];
  /** @type {Record<string, string>} */
  const style = { display: 'inline' };
  for (const [tags, declarations] of RULES) {
    if (!tags.split(/\s+/).includes(tag)) continue;
    for (const declaration of declarations.split(';')) {
      const [name, value] = declaration.split(':');
      assign(style, name, value);
    }
  }
  byTag[tag] = style;
  return style;
}
