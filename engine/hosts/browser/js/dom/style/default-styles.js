// The browser's own style sheet, and what some attributes add to it.
// https://html.spec.whatwg.org/multipage/rendering.html

import { words } from '../../../../common/js/web-idl.js';
import { inputType, isButton, isCheckable, isControl, isDisabled } from '../input/controls.js';
import { closest, hasAttribute } from '../tree/tree.js';

/** @import { TreeNode } from '../tree/tree.js' */
/** @import { Declaration } from './css.js' */

/** @type {[names: string, declarations: string][]} A name is a tag, or one that `namesOf` gives. */
const RULES = [
  ['head script style link meta title base template noscript datalist dialog :hidden', 'display:none'],
  [
    `html body div p h1 h2 h3 h4 h5 h6 ul ol menu dl dt dd pre form fieldset legend hr blockquote figure figcaption
      header footer main nav section article aside details address center hgroup search option optgroup dialog:open`,
    'display:block',
  ],
  ['li summary', 'display:list-item'],
  ['table', 'display:table;box-sizing:border-box;border-spacing:2px'],
  ['caption', 'display:table-caption;text-align:center'],
  ['colgroup', 'display:table-column-group'],
  ['thead', 'display:table-header-group'],
  ['tbody', 'display:table-row-group'],
  ['tfoot', 'display:table-footer-group'],
  ['tr', 'display:table-row'],
  ['td th', 'display:table-cell;padding:1px;vertical-align:middle'],
  ['body', 'margin:8px'],
  ['p ul ol menu dl pre blockquote figure', 'margin:1em 0px'],
  ['ul ol menu', 'padding-left:40px;list-style-type:disc'],
  [':nested', 'margin:0px'],
  ['ol', 'list-style-type:decimal'],
  ['summary', 'list-style-type:disclosure-closed;list-style-position:inside'],
  ['summary:open', 'list-style-type:disclosure-open'],
  ['dd blockquote figure', 'margin-left:40px'],
  ['blockquote figure', 'margin-right:40px'],
  ['h1', 'font-size:2em;margin:0.67em 0px'],
  ['h2', 'font-size:1.5em;margin:0.83em 0px'],
  ['h3', 'font-size:1.17em;margin:1em 0px'],
  ['h4', 'margin:1.33em 0px'],
  ['h5', 'font-size:0.83em;margin:1.67em 0px'],
  ['h6', 'font-size:0.67em;margin:2.33em 0px'],
  ['small sub sup', 'font-size:smaller'],
  ['sub', 'vertical-align:sub'],
  ['sup', 'vertical-align:super'],
  ['h1 h2 h3 h4 h5 h6 b strong th', 'font-weight:700'],
  ['pre code kbd samp tt', 'font-family:monospace'],
  ['pre', 'white-space:pre'],
  ['center th', 'text-align:center'],
  [':link', 'color:#0000ee'],
  [':link u ins', 'text-decoration:underline'],
  ['s del strike', 'text-decoration:line-through'],
  ['mark', 'background-color:yellow;color:black'],
  ['hr', 'margin:0.5em auto;border:1px inset;color:gray;overflow:hidden'],
  ['fieldset', 'margin:0px 2px;padding:0.35em 0.75em 0.625em;border:2px groove silver'],
  [':ruled', 'border:1px solid gray'],
  ['legend', 'padding:0px 2px'],
  [
    'dialog:open',
    'position:absolute;left:0px;right:0px;margin:auto;width:fit-content;padding:1em;border:solid;background-color:white;color:black',
  ],
  ['iframe', 'border:2px inset'],
  ['button input select textarea progress meter', 'display:inline-block'],
  [
    'button input select textarea',
    'font-size:13.3333px;font-weight:400;font-family:Arial;line-height:normal;letter-spacing:normal;text-transform:none;text-indent:0px;text-align:start;color:black',
  ],
  [':field', 'padding:1px 2px;border:2px inset #767676;background-color:white'],
  [
    ':button',
    'box-sizing:border-box;padding:1px 6px;border:2px outset #767676;background-color:#efefef;text-align:center',
  ],
  ['select', 'box-sizing:border-box;border:1px solid #767676;background-color:#efefef'],
  ['textarea', 'padding:2px;border:1px solid #767676;background-color:white;font-family:monospace'],
  [':checkbox', 'box-sizing:border-box;margin:3px 3px 3px 4px'],
  [':radio', 'box-sizing:border-box;margin:3px 3px 0px 5px'],
  [':range', 'margin:2px'],
  ['progress meter', 'box-sizing:border-box;vertical-align:-0.2em'],
  [':disabled', 'color:rgba(16, 16, 16, 0.3)'],
  [':hidden', 'display:none'],
  [':rtl', 'direction:rtl'],
];

/** These are drawn with what is above, which is not quite what a browser computes. */
const ROUGH =
  /^((fieldset|button|input|select|textarea) (border|background-color|color|font-family)|center text-align)$/;

/** @param {TreeNode} element */
const isHiddenByAttribute = (element) =>
  hasAttribute(element, 'hidden') ||
  (element.tag === 'input' && element.attributes.type === 'hidden') ||
  (element.parent?.tag === 'details' && element.tag !== 'summary' && !hasAttribute(element.parent, 'open'));

/** @param {TreeNode} control */
function namesOfControl(control) {
  const type = inputType(control);
  const kind = isButton(control) ? 'button' : isCheckable(control) || type === 'range' ? type : 'field';
  return (type === '' ? '' : ` :${kind}`) + (isDisabled(control) ? ' :disabled' : '');
}

/** @param {TreeNode} element */
const isInRuledTable = (element) =>
  (closest(element, ({ tag }) => tag === 'table')?.attributes.border ?? '0') !== '0';

/** Elements with the same names have the same default style. @param {TreeNode} element */
export function namesOf(element) {
  const { tag, parent, attributes } = element;
  let names = tag;
  if (isControl(element)) names += namesOfControl(element);
  else if (tag === 'a' && attributes.href !== undefined) names += ' :link';
  else if ((tag === 'ul' || tag === 'ol') && parent?.tag === 'li') names += ' :nested';
  else if (tag === 'dialog' && attributes.open !== undefined) names += ' dialog:open';
  else if (tag === 'summary' && parent?.attributes.open !== undefined) names += ' summary:open';
  else if (/^t(able|[dh])$/.test(tag) && isInRuledTable(element)) names += ' :ruled';
  if (attributes.dir === 'rtl') names += ' :rtl';
  return isHiddenByAttribute(element) ? `${names} :hidden` : names;
}

/** @type {Record<string, Declaration[] | undefined>} */
const byNames = Object.create(null);

/** @param {string} names @returns {Declaration[]} */
export function defaultStyleOf(names) {
  const known = byNames[names];
  if (known) return known;
  const own = words(names);
  const texts = RULES.filter((rule) => words(rule[0]).some((name) => own.includes(name))).flatMap((rule) =>
    rule[1].split(';'),
  );
  byNames[names] = texts.map((text) => {
    const [name, value] = text.split(':');
    return { name, value, isImportant: false, isDefault: true, isRough: ROUGH.test(`${own[0]} ${name}`) };
  });
  return byNames[names];
}
