// Matches what css-what parses. https://drafts.csswg.org/selectors/

import { parse } from 'css-what';
import nthCheck from 'nth-check';
import { failure, runtime, words } from '../../../common/js/web-idl.js';
import { isChecked, isControl, isDisabled, isValid } from './controls.js';
import { focusedElement } from './focus.js';
import {
  childrenOf,
  COMMENT,
  contains,
  documentNode,
  elementFrom,
  findElement,
  findElements,
  hasAttribute,
  isElement,
} from './tree.js';
import { services } from './window-services.js';

/** @typedef {import('../../../common/js/web-idl.js').Any} Any */
/** @typedef {import('./tree.js').TreeNode} TreeNode */
/** @typedef {Any[]} Selector css-what's tokens, left to right. */

/** Real ones whose answer the simulated page cannot know. */
const UNSIMULATED =
  words(`hover active visited target focus-visible indeterminate default in-range out-of-range
  read-only read-write placeholder-shown lang dir defined fullscreen modal open popover-open user-valid user-invalid`);

const COMBINATORS = words('descendant child adjacent sibling');

/** @type {Record<string, (actual: string, wanted: string) => boolean>} */
const ATTRIBUTE_TESTS = {
  exists: () => true,
  equals: (actual, wanted) => actual === wanted,
  element: (actual, wanted) => actual.includes(wanted) && words(actual).includes(wanted),
  start: (actual, wanted) => wanted !== '' && actual.startsWith(wanted),
  end: (actual, wanted) => wanted !== '' && actual.endsWith(wanted),
  any: (actual, wanted) => wanted !== '' && actual.includes(wanted),
  hyphen: (actual, wanted) => `${actual}-`.startsWith(`${wanted}-`),
};

/** How many such siblings lie that way. @param {TreeNode} element @param {'previous' | 'next'} way @param {string} [tag] */
function countSiblings(element, way, tag, most = Infinity) {
  let count = 0;
  for (let node = element[way]; node && count < most; node = node[way]) {
    if (tag ? node.tag === tag : isElement(node)) count++;
  }
  return count;
}

/** @param {TreeNode} element @param {'previous' | 'next'} way @param {string} [tag] */
const isAtEnd = (element, way, tag) => countSiblings(element, way, tag, 1) === 0;

/** @type {Record<string, (element: TreeNode, argument: Any, scope: TreeNode) => unknown>} */
const PSEUDO_CLASSES = {
  'first-child': (element) => isAtEnd(element, 'previous'),
  'last-child': (element) => isAtEnd(element, 'next'),
  'only-child': (element) => isAtEnd(element, 'previous') && isAtEnd(element, 'next'),
  'first-of-type': (element) => isAtEnd(element, 'previous', element.tag),
  'last-of-type': (element) => isAtEnd(element, 'next', element.tag),
  'only-of-type': (element) =>
    isAtEnd(element, 'previous', element.tag) && isAtEnd(element, 'next', element.tag),
  'nth-child': (element, isNth) => isNth(countSiblings(element, 'previous')),
  'nth-last-child': (element, isNth) => isNth(countSiblings(element, 'next')),
  'nth-of-type': (element, isNth) => isNth(countSiblings(element, 'previous', element.tag)),
  'nth-last-of-type': (element, isNth) => isNth(countSiblings(element, 'next', element.tag)),
  is: (element, list, scope) => matches(element, list, scope),
  where: (element, list, scope) => matches(element, list, scope),
  not: (element, list, scope) => !matches(element, list, scope),
  has: (element, list) => findElement(element.parent ?? element, (other) => matches(other, list, element)),
  root: (element) => element.parent === documentNode,
  scope: (element, _none, scope) => element === scope || (scope === documentNode && element.parent === scope),
  empty: (element) => childrenOf(element).every((child) => child.nodeType === COMMENT),
  link: (element) => element.tag === 'a' && hasAttribute(element, 'href'),
  checked: (element) => isChecked(element),
  disabled: (element) => isDisabled(element),
  enabled: (element) => isControl(element) && !isDisabled(element),
  required: (element) => isControl(element) && hasAttribute(element, 'required'),
  optional: (element) => isControl(element) && !hasAttribute(element, 'required'),
  valid: (element) => isControl(element) && isValid(element),
  invalid: (element) => !isValid(element),
  focus: (element) => element === focusedElement(),
  'focus-within': (element) => contains(element, focusedElement()),
};

/** @param {TreeNode} element @param {Any} token @param {TreeNode} scope */
function matchesToken(element, token, scope) {
  if (token.type === 'tag') return element.tag === token.name;
  if (token.type === 'pseudo') return PSEUDO_CLASSES[token.name]?.(element, token.data, scope);
  if (token.type !== 'attribute') return token.type === 'universal';
  const actual = element.attributes[token.name];
  if (actual === undefined) return false;
  const test = ATTRIBUTE_TESTS[token.action];
  return token.ignoreCase === true
    ? test(actual.toLowerCase(), token.value.toLowerCase())
    : test(actual, token.value);
}

/** Right to left, from the token at `end`. @param {TreeNode} element @param {Selector} selector @param {number} end @param {TreeNode} scope @returns {boolean} */
function matchesUpTo(element, selector, end, scope) {
  let index = end;
  for (; index >= 0 && !selector[index].isCombinator; index--) {
    if (!matchesToken(element, selector[index], scope)) return false;
  }
  if (index < 0) return true;
  const { type } = selector[index];
  const way = type === 'descendant' || type === 'child' ? 'parent' : 'previous';
  for (let other = elementFrom(element[way], way); other; other = elementFrom(other[way], way)) {
    if (matchesUpTo(other, selector, index - 1, scope)) return true;
    if (type === 'child' || type === 'adjacent') break;
  }
  return false;
}

/** @param {TreeNode} element @param {Selector[]} list @param {TreeNode} [scope] */
export function matches(element, list, scope = element) {
  for (const selector of list) {
    if (matchesUpTo(element, selector, selector.length - 1, scope)) return true;
  }
  return false;
}

/** @param {Any} token @param {(name: string) => void} onUnsimulated */
function preparePseudoClass(token, onUnsimulated) {
  if (UNSIMULATED.includes(token.name)) return onUnsimulated(token.name);
  if (!Object.hasOwn(PSEUDO_CLASSES, token.name)) throw new SyntaxError(token.name);
  if (token.name.startsWith('nth-')) token.data = nthCheck(token.data);
  if (!Array.isArray(token.data)) return;
  for (const selector of token.data) {
    if (token.name === 'has') {
      if (!COMBINATORS.includes(selector[0].type)) selector.unshift({ type: 'descendant' });
      selector.unshift({ type: 'pseudo', name: 'scope' });
    }
    prepare(selector, onUnsimulated);
  }
}

/** Throws on what css-what lets through but a browser does not. @param {Selector} selector @param {(name: string) => void} onUnsimulated */
function prepare(selector, onUnsimulated) {
  for (const token of selector) {
    token.isCombinator = COMBINATORS.includes(token.type);
    if (token.type === 'pseudo') preparePseudoClass(token, onUnsimulated);
    if (token.type === 'tag' || token.type === 'attribute') token.name = token.name.toLowerCase();
    if (token.type === 'parent' || token.action === 'not') throw new SyntaxError(token.type);
  }
  if (selector[0].isCombinator || selector[selector.length - 1].isCombinator)
    throw new SyntaxError('combinator');
}

/**
 * @param {string} text
 * @param {(name: string) => void} [onUnsimulated] Is told of a pseudo-class that will never match.
 * @returns {Selector[] | undefined} Undefined if it is not valid.
 */
export function parseSelectors(text, onUnsimulated = () => {}) {
  const startsNameWithDigit = /(^|[#.])-?\d/.test(text.replace(/\[[^\]]*\]/g, '[]'));
  try {
    const list = parse(text);
    for (const selector of list) prepare(selector, onUnsimulated);
    return list.length === 0 || startsNameWithDigit ? undefined : list;
  } catch {
    return undefined;
  }
}

/** @type {Record<string, Selector[] | undefined>} */
const parsed = Object.create(null);

/** A selector that the program gave to `method`. @param {unknown} value @param {string} method @param {string} type */
export function selectorArgument(value, method, type) {
  const text = String(value);
  const list = parsed[text] ?? parseSelectors(text, (name) => runtime.refuse(`The selector :${name}`));
  parsed[text] = list;
  if (list) return list;
  const reason = text === '' ? 'The provided selector is empty.' : `'${text}' is not a valid selector.`;
  throw services.domException('SyntaxError', failure(method, type, reason));
}

/** @param {TreeNode} root @param {Selector[]} list @param {number} [most] */
export const select = (root, list, most) =>
  findElements(root, (element) => matches(element, list, root), most);

/** Ids, classes and tags as one number. @param {Selector} selector @returns {number} */
export function specificityOf(selector) {
  let sum = 0;
  for (const token of selector) {
    if (Array.isArray(token.data))
      sum += token.name === 'where' ? 0 : Math.max(...token.data.map(specificityOf));
    else if (token.name === 'id' && token.ignoreCase === 'quirks') sum += 1e6;
    else if (token.type === 'attribute' || token.type === 'pseudo') sum += 1e3;
    else if (token.type === 'tag') sum += 1;
  }
  return sum;
}
