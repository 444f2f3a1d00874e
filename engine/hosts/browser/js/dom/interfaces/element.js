// https://dom.spec.whatwg.org/#interface-element

import { failure } from '../../../../common/js/web-idl.js';
import { createClassList } from './class-list.js';
import { captureMethods } from '../input/pointer-capture.js';
import { includeAnimatable } from './animatable.js';
import { defineMeasurements } from './measurements.js';
import { innerMarkup, outerMarkup, parseFragment } from '../tree/markup.js';
import { ensureCanContain, insert, replace, replaceAll, setAttribute, setFlag } from '../tree/mutations.js';
import { includeChildNode, includeParentNode, includeSearches } from './node.js';
import { hideFromHandlers } from '../tree/handler-attributes.js';
import { HTML, nameIn, tagNameOf } from '../tree/namespaces.js';
import { includeNamespacedAttributes } from './rare-parts.js';
import { reflect } from './reflection.js';
import { matches, selectorArgument } from '../tree/selectors.js';
import {
  attributeNamesOf,
  closest,
  createText,
  hasAttribute,
  isElement,
  nodeOf,
  viewOf,
} from '../tree/tree.js';
import { services } from '../window-services.js';
import { declareInterfaces, defineMethods, defineProperties, wrap } from './wrappers.js';

/** @import { NodePrototype } from './wrappers.js' */
/** @import { TreeNode } from '../tree/tree.js' */

const ARIA = `role ariaAtomic ariaAutoComplete ariaBusy ariaChecked ariaColCount ariaColIndex ariaColSpan ariaCurrent
  ariaDescription ariaDisabled ariaExpanded ariaHasPopup ariaHidden ariaInvalid ariaKeyShortcuts ariaLabel ariaLevel
  ariaLive ariaModal ariaMultiLine ariaMultiSelectable ariaOrientation ariaPlaceholder ariaPosInSet ariaPressed
  ariaReadOnly ariaRelevant ariaRequired ariaRoleDescription ariaRowCount ariaRowIndex ariaRowSpan ariaSelected
  ariaSetSize ariaSort ariaValueMax ariaValueMin ariaValueNow ariaValueText`;

/** @param {TreeNode} element @param {unknown} name @param {string} method */
function validName(element, name, method) {
  if (/^[^\s/>=]+$/.test(String(name))) return nameIn(element, name);
  throw services.domException(
    'InvalidCharacterError',
    failure(method, 'Element', `'${name}' is not a valid attribute name.`),
  );
}

/** @param {unknown} value */
const markupFrom = (value) => (value === null ? '' : String(value));

/**
 * https://dom.spec.whatwg.org/#insert-adjacent
 * @param {TreeNode} element
 * @param {unknown} where
 * @param {string} method
 * @param {(parent: TreeNode) => TreeNode} make
 */
function insertAdjacent(element, where, method, make) {
  /** @type {Record<string, (TreeNode | null)[] | undefined>} */
  const places = {
    beforebegin: [element.parent, element],
    afterbegin: [element, element.first],
    beforeend: [element, null],
    afterend: [element.parent, element.next],
  };
  const place = places[String(where).toLowerCase()];
  if (!place) {
    const reason = `The value provided ('${where}') is not one of 'beforeBegin', 'afterBegin', 'beforeEnd', or 'afterEnd'.`;
    throw services.domException('SyntaxError', failure(method, 'Element', reason));
  }
  const [parent, next] = place;
  if (!parent) return null;
  const node = make(parent);
  ensureCanContain(parent, node, method, 'Element');
  insert(parent, node, next);
  return node;
}

/** @param {NodePrototype} prototype */
function defineAttributeMethods(prototype) {
  defineMethods(prototype, {
    getAttribute(element, name) {
      if (name === 'style') element.isStyleUnread = false;
      return element.attributes[nameIn(element, name)] ?? null;
    },
    getAttributeNames: attributeNamesOf,
    hasAttribute: (element, name) => hasAttribute(element, nameIn(element, name)),
    hasAttributes: (element) => Object.keys(element.attributes).length > 0,
    setAttribute: (element, name, value) =>
      setAttribute(element, validName(element, name, 'setAttribute'), String(value)),
    removeAttribute: (element, name) => setAttribute(element, nameIn(element, name), undefined),
    toggleAttribute(element, given, force) {
      const name = validName(element, given, 'toggleAttribute');
      const isWanted = force === undefined ? !hasAttribute(element, name) : Boolean(force);
      if (isWanted !== hasAttribute(element, name)) setFlag(element, name, isWanted);
      return isWanted;
    },
  });
}

/** A snapshot, by index and by name. @param {TreeNode} element */
function listAttributes(element) {
  const { attributes } = element;
  const list = attributeNamesOf(element).map((name) => Object.freeze({ name, value: attributes[name] }));
  for (const attribute of list) {
    if (!(attribute.name in list)) Object.defineProperty(list, attribute.name, { value: attribute });
  }
  return list;
}

/** @param {NodePrototype} prototype */
function defineElement(prototype) {
  includeParentNode(prototype, 'Element');
  includeChildNode(prototype);
  includeSearches(prototype);
  defineAttributeMethods(prototype);
  includeNamespacedAttributes(prototype);
  defineMethods(prototype, captureMethods);
  defineMeasurements(prototype);
  includeAnimatable(prototype);
  reflect(prototype, { texts: 'id className', nullables: ARIA });
  hideFromHandlers(prototype, 'after append before prepend remove replaceChildren replaceWith slot');
  defineProperties(prototype, {
    namespaceURI: (element) => element.namespace ?? HTML,
    prefix: () => null,
    tagName: tagNameOf,
    localName: (element) => element.tag,
    attributes: listAttributes,
    classList: [
      (element) => viewOf(element, 'classList', createClassList),
      (element, text) => setAttribute(element, 'class', String(text)),
    ],
    innerHTML: [
      innerMarkup,
      (element, value) => replaceAll(element.content ?? element, parseFragment(markupFrom(value), element)),
    ],
    outerHTML: [
      outerMarkup,
      (element, value) =>
        element.parent &&
        replace(element.parent, element, parseFragment(markupFrom(value), element.parent), 'replaceWith'),
    ],
  });
  defineMethods(prototype, {
    matches: (element, text) => matches(element, selectorArgument(text, 'matches', 'Element')),
    closest(element, text) {
      const list = selectorArgument(text, 'closest', 'Element');
      return wrap(closest(element, (node) => isElement(node) && matches(node, list, element)));
    },
    insertAdjacentElement: (element, where, value) =>
      wrap(insertAdjacent(element, where, 'insertAdjacentElement', () => nodeOf(value))),
    insertAdjacentHTML(element, where, markup) {
      insertAdjacent(element, where, 'insertAdjacentHTML', (parent) => parseFragment(String(markup), parent));
    },
    insertAdjacentText(element, where, text) {
      insertAdjacent(element, where, 'insertAdjacentText', () => createText(String(text)));
    },
  });
}

export function installElement() {
  declareInterfaces({ Element: { define: defineElement } });
}
