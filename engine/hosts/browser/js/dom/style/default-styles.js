// The browser's own style sheet. https://html.spec.whatwg.org/multipage/rendering.html

/** @import { Declaration } from './css.js' */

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
  ['thead', 'display:table-header-group'],
  ['tbody', 'display:table-row-group'],
  ['tfoot', 'display:table-footer-group'],
  ['tr', 'display:table-row'],
  ['td th', 'display:table-cell;padding:1px'],
  ['button input select textarea progress meter', 'display:inline-block'],
  ['body', 'margin:8px'],
  ['p ul ol dl pre blockquote figure', 'margin:1em 0px'],
  ['ul ol', 'padding-left:40px'],
  ['ol', 'list-style-type:decimal'],
  ['dd blockquote figure', 'margin-left:40px'],
  ['blockquote figure', 'margin-right:40px'],
  ['h1', 'font-size:2em;margin:0.67em 0px'],
  ['h2', 'font-size:1.5em;margin:0.83em 0px'],
  ['h3', 'font-size:1.17em;margin:1em 0px'],
  ['h4', 'margin:1.33em 0px'],
  ['h5', 'font-size:0.83em;margin:1.67em 0px'],
  ['h6', 'font-size:0.67em;margin:2.33em 0px'],
  ['small sub sup', 'font-size:0.833333em'],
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

/** These are drawn with what is above, which is not quite what a browser has. */
const ROUGH = /^((hr|fieldset) (?!display)|pre margin|center text-align)/;

/** @type {Record<string, Declaration[] | undefined>} */
const byTag = Object.create(null);

/** @param {string} tag @returns {Declaration[]} */
export function defaultStyleOf(tag) {
  const known = byTag[tag];
  if (known) return known;
  const own = RULES.filter((rule) => rule[0].split(/\s+/).includes(tag)).flatMap((rule) =>
    rule[1].split(';'),
  );
  const declarations = ['display:inline', ...own].map((text) => {
    const [name, value] = text.split(':');
    return { name, value, isImportant: false, isRough: ROUGH.test(`${tag} ${name}`) };
  });
  byTag[tag] = declarations;
  return declarations;
}
