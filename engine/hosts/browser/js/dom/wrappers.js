// The objects that a program sees. An interface is set up at its first use, since a page needs few of them.

import { createInstance, createInterface, defineAccessor, runtime } from '../../../common/js/web-idl.js';
import { ELEMENT_INTERFACES } from './globals.js';
import { COMMENT, DOCUMENT, FRAGMENT, nodeOf, TEXT } from './tree.js';

/** @typedef {import('../../../common/js/web-idl.js').Any} Any */
/** @typedef {import('./tree.js').TreeNode} TreeNode */

/**
 * @typedef {object} NodeInterface
 * @property {string} parent
 * @property {boolean} [isAlias] Only another way to construct its parent, as `Image` is.
 * @property {string} [prefix] Of its methods' frames.
 * @property {(prototype: Any, type: Any) => void} [define] Adds its members.
 * @property {(...args: Any[]) => TreeNode} [construct] If a program can call it with `new`.
 */

/** @type {Record<string, NodeInterface>} */
const declared = {};
/** @type {Record<string, Any>} */
const constructors = {};
/** @type {Record<string, string | undefined>} By tag, or by node type. */
const interfaceNames = Object.assign(Object.create(null), {
  [TEXT]: 'Text',
  [COMMENT]: 'Comment',
  [DOCUMENT]: 'HTMLDocument',
  [FRAGMENT]: 'DocumentFragment',
});

for (const [name, tags] of Object.entries(ELEMENT_INTERFACES)) {
  declared[`HTML${name}Element`] = { parent: 'HTMLElement' };
  for (const tag of tags.split(' ')) interfaceNames[tag] = `HTML${name}Element`;
}

/** @param {Record<string, NodeInterface>} interfaces */
export const declareInterfaces = (interfaces) => Object.assign(declared, interfaces);

/** By short name: "Input" for HTMLInputElement. @param {Record<string, (prototype: Any) => void>} definitions */
export function declareHtmlInterfaces(definitions) {
  for (const [name, define] of Object.entries(definitions)) declared[`HTML${name}Element`].define = define;
}

/** For a global that is not a node's interface. @param {string} name @param {Any} type */
export function addInterface(name, type) {
  constructors[name] = type;
}

/** @param {string} name @returns {Any} */
export function interfaceNamed(name) {
  if (constructors[name]) return constructors[name];
  const { parent, define, construct, prefix, isAlias } = declared[name];
  /** @this {object} @param {unknown[]} args */
  function NodeType(...args) {
    const node = /** @type {TreeNode} */ (construct?.(...args));
    node.wrapper = createInstance({ prototype: Object.getPrototypeOf(this) }, node);
    return node.wrapper;
  }
  if (isAlias) {
    NodeType.prototype = interfaceNamed(parent).prototype;
    constructors[name] = runtime.apiConstructor(name, NodeType);
    return constructors[name];
  }
  NodeType.prototype = Object.create(interfaceNamed(parent).prototype);
  define?.(NodeType.prototype, NodeType);
  constructors[name] = createInterface(name, NodeType, { prefix, isAbstract: !construct });
  return Object.setPrototypeOf(constructors[name], interfaceNamed(parent));
}

/** @param {TreeNode | null | undefined} node @returns {Any} */
export function wrap(node) {
  if (!node) return null;
  node.wrapper ??= createInstance(
    interfaceNamed(interfaceNames[node.tag || node.nodeType] ?? 'HTMLElement'),
    node,
  );
  return node.wrapper;
}

/**
 * Defines methods that are given the record in place of `this`.
 * @param {Any} prototype
 * @param {Record<string, (node: TreeNode, ...args: Any[]) => unknown>} methods
 */
export function defineMethods(prototype, methods) {
  for (const [name, method] of Object.entries(methods)) {
    prototype[name] = function (/** @type {unknown[]} */ ...args) {
      return method(nodeOf(this), ...args);
    };
  }
}

/** @typedef {(node: TreeNode) => unknown} Getter */
/** @typedef {Getter | [Getter, (node: TreeNode, value: Any) => unknown]} Property Read-only, or with a setter. */

/** The same for properties. @param {object} prototype @param {Record<string, Property>} properties */
export function defineProperties(prototype, properties) {
  for (const [name, property] of Object.entries(properties)) {
    const [get, set] = Array.isArray(property) ? property : [property];
    defineAccessor(
      prototype,
      name,
      function () {
        return get(nodeOf(this));
      },
      set &&
        function (value) {
          set(nodeOf(this), value);
        },
    );
  }
}
