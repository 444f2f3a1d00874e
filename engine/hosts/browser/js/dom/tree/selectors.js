// Matches what css-what parses. https://drafts.csswg.org/selectors/

import { parse } from 'css-what';
import nthCheck from 'nth-check';
import { failure, runtime, words } from '../../../../common/js/web-idl.js';
import { controlsOf, isChecked, isControl, isDisabled } from '../input/controls.js';
import { fragmentTarget } from '../input/fragment-target.js';
import { isValid, willValidate } from '../input/validity.js';
import { focusedElement } from '../input/focus.js';
import { pointer } from '../input/pointer-state.js';
import { SVG, svgNames } from './namespaces.js';
import {
  childrenOf,
  COMMENT,
  contains,
  DOCUMENT,
  elementFrom,
  findElement,
  findElements,
  hasAttribute,
  isElement,
} from './tree.js';
import { services } from '../window-services.js';

/** @import { AttributeSelector, PseudoSelector, Selector as ParsedToken } from 'css-what' */
/** @import { TreeNode } from './tree.js' */
/** @typedef {(element: TreeNode, scope: TreeNode) => unknown} Test */

/**
 * @typedef {{type: 'combinator', way: 'parent' | 'previous', isOneStep: boolean}} Combinator
 * @typedef {{type: 'tag', name: string}} Tag
 * @typedef {{type: 'attribute'} & Omit<AttributeSelector, 'type'>} Attribute
 * @typedef {{type: 'test', test: Test, specificity: number}} OtherToken A pseudo-class, a pseudo-element or `*`.
 * @typedef {Combinator | Tag | Attribute | OtherToken} Token
 * @typedef {Token[]} Selector From left to right.
 */

const SPECIFICITY = { id: 1e6, class: 1e3, tag: 1 };

/** Real ones whose answer the simulated page cannot know. */
const UNSIMULATED = words(`visited focus-visible indeterminate default in-range out-of-range
  read-only read-write placeholder-shown lang dir defined fullscreen modal popover-open user-valid user-invalid`);

/** @type {Combinator} */
const DESCENDANT = { type: 'combinator', way: 'parent', isOneStep: false };

/** @type {Record<string, Combinator | undefined>} */
const COMBINATORS = {
  descendant: DESCENDANT,
  child: { type: 'combinator', way: 'parent', isOneStep: true },
  sibling: { type: 'combinator', way: 'previous', isOneStep: false },
  adjacent: { type: 'combinator', way: 'previous', isOneStep: true },
};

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

/** @type {Record<string, (element: TreeNode) => number>} The pseudo-classes that take "2n+1". */
const POSITIONS = {
  'nth-child': (element) => countSiblings(element, 'previous'),
  'nth-last-child': (element) => countSiblings(element, 'next'),
  'nth-of-type': (element) => countSiblings(element, 'previous', element.tag),
  'nth-last-of-type': (element) => countSiblings(element, 'next', element.tag),
};

/** @type {Record<string, (list: Selector[]) => Test>} Those that take selectors. */
const LOGICAL_TESTS = {
  is: (list) => (element, scope) => matches(element, list, scope),
  where: (list) => (element, scope) => matches(element, list, scope),
  not: (list) => (element, scope) => !matches(element, list, scope),
  has: (list) => (element) =>
    findElement(element.parent ?? element, (other) => matches(other, list, element)),
};

/** @param {TreeNode} element */
const holdsControls = ({ tag }) => tag === 'form' || tag === 'fieldset';

/** @type {Record<string, Test>} Those that take nothing. */
const PSEUDO_CLASSES = {
  'first-child': (element) => isAtEnd(element, 'previous'),
  'last-child': (element) => isAtEnd(element, 'next'),
  'only-child': (element) => isAtEnd(element, 'previous') && isAtEnd(element, 'next'),
  'first-of-type': (element) => isAtEnd(element, 'previous', element.tag),
  'last-of-type': (element) => isAtEnd(element, 'next', element.tag),
  'only-of-type': (element) =>
    isAtEnd(element, 'previous', element.tag) && isAtEnd(element, 'next', element.tag),
  root: (element) => element.parent?.nodeType === DOCUMENT,
  scope: (element, scope) => element === scope || (scope.nodeType === DOCUMENT && element.parent === scope),
  empty: (element) => childrenOf(element).every((child) => child.nodeType === COMMENT),
  link: (element) => element.tag === 'a' && hasAttribute(element, 'href'),
  checked: (element) => isChecked(element),
  disabled: (element) => isDisabled(element),
  enabled: (element) => isControl(element) && !isDisabled(element),
  required: (element) => isControl(element) && hasAttribute(element, 'required'),
  optional: (element) => isControl(element) && !hasAttribute(element, 'required'),
  valid: (element) =>
    holdsControls(element) ? controlsOf(element).every(isValid) : willValidate(element) && isValid(element),
  invalid: (element) => !(holdsControls(element) ? controlsOf(element) : [element]).every(isValid),
  open: (element) => element.tag === 'details' && hasAttribute(element, 'open'),
  target: (element) => element === fragmentTarget(),
  hover: (element) => contains(element, pointer.hovered),
  active: (element) => contains(element, pointer.pressed),
  focus: (element) => element === focusedElement(),
  'focus-within': (element) => contains(element, focusedElement()),
};

/** @param {TreeNode} element @param {Exclude<Token, Combinator>} token @param {TreeNode} scope */
function matchesToken(element, token, scope) {
  if (token.type === 'tag')
    return (element.namespace ? element.tag.toLowerCase() : element.tag) === token.name;
  if (token.type === 'test') return token.test(element, scope);
  const actual =
    element.attributes[element.namespace === SVG ? svgNames().parsedAttribute(token.name) : token.name];
  if (actual === undefined) return false;
  const test = ATTRIBUTE_TESTS[token.action];
  return token.ignoreCase === true
    ? test(actual.toLowerCase(), token.value.toLowerCase())
    : test(actual, token.value);
}

/** Right to left, from the token at `end`. @param {TreeNode} element @param {Selector} selector @param {number} end @param {TreeNode} scope @returns {boolean} */
function matchesUpTo(element, selector, end, scope) {
  for (let index = end; index >= 0; index--) {
    const token = selector[index];
    if (token.type === 'combinator') {
      const { way } = token;
      for (let other = elementFrom(element[way], way); other; other = elementFrom(other[way], way)) {
        if (matchesUpTo(other, selector, index - 1, scope)) return true;
        if (token.isOneStep) break;
      }
      return false;
    }
    if (!matchesToken(element, token, scope)) return false;
  }
  return true;
}

/** @param {TreeNode} element @param {Selector[]} list @param {TreeNode} [scope] */
export function matches(element, list, scope = element) {
  for (const selector of list) {
    if (matchesUpTo(element, selector, selector.length - 1, scope)) return true;
  }
  return false;
}

/** @typedef {(name: string) => void} OnUnsimulated Is told of a pseudo-class that will never match. */

/** @param {Test} test @returns {OtherToken} */
const tokenFor = (test, specificity = SPECIFICITY.class) => ({ type: 'test', test, specificity });

/** @param {PseudoSelector} pseudoClass @param {OnUnsimulated} onUnsimulated @returns {OtherToken} */
function preparePseudoClass({ name, data }, onUnsimulated) {
  if (UNSIMULATED.includes(name)) {
    onUnsimulated(name);
    return tokenFor(() => false);
  }
  if (data === null && Object.hasOwn(PSEUDO_CLASSES, name)) return tokenFor(PSEUDO_CLASSES[name]);
  if (typeof data === 'string' && Object.hasOwn(POSITIONS, name)) {
    const isNth = nthCheck(data);
    return tokenFor((element) => isNth(POSITIONS[name](element)));
  }
  if (!Array.isArray(data) || !Object.hasOwn(LOGICAL_TESTS, name)) throw new SyntaxError(name);
  const list = data.map((tokens) => prepare(tokens, onUnsimulated, name === 'has'));
  return tokenFor(LOGICAL_TESTS[name](list), name === 'where' ? 0 : Math.max(...list.map(specificityOf)));
}

/** @param {ParsedToken} token @param {OnUnsimulated} onUnsimulated @returns {Token} */
function prepareToken(token, onUnsimulated) {
  if (token.type === 'tag') return { type: 'tag', name: token.name.toLowerCase() };
  if (token.type === 'attribute' && token.action !== 'not')
    return { ...token, name: token.name.toLowerCase() };
  if (token.type === 'pseudo') return preparePseudoClass(token, onUnsimulated);
  if (token.type === 'universal') return tokenFor(() => true, 0);
  if (token.type === 'pseudo-element') return tokenFor(() => false, 0);
  const combinator = COMBINATORS[token.type];
  if (!combinator) throw new SyntaxError(token.type);
  return combinator;
}

/**
 * Throws on what css-what lets through but a browser does not.
 * @param {ParsedToken[]} tokens
 * @param {OnUnsimulated} onUnsimulated
 * @param {boolean} [isRelative] It starts from the scope, as the argument of :has() does.
 * @returns {Selector}
 */
function prepare(tokens, onUnsimulated, isRelative) {
  const selector = tokens.map((token) => prepareToken(token, onUnsimulated));
  if (isRelative) {
    if (selector[0].type !== 'combinator') selector.unshift(DESCENDANT);
    selector.unshift(tokenFor(PSEUDO_CLASSES.scope));
  }
  if (selector[0].type === 'combinator' || selector[selector.length - 1].type === 'combinator')
    throw new SyntaxError('combinator');
  return selector;
}

/**
 * @param {string} text
 * @param {OnUnsimulated} [onUnsimulated]
 * @returns {Selector[] | undefined} Undefined if it is not valid.
 */
export function parseSelectors(text, onUnsimulated = () => {}) {
  const startsNameWithDigit = /(^|[#.])-?\d/.test(text.replace(/\[[^\]]*\]/g, '[]'));
  try {
    const list = parse(text).map((tokens) => prepare(tokens, onUnsimulated));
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
    if (token.type === 'test') sum += token.specificity;
    else if (token.type === 'tag') sum += SPECIFICITY.tag;
    // css-what writes "#a" as an attribute, and marks it so.
    else if (token.type === 'attribute')
      sum += token.name === 'id' && token.ignoreCase === 'quirks' ? SPECIFICITY.id : SPECIFICITY.class;
  }
  return sum;
}
