// The objects that a program sees. An interface is set up at its first use, since a page needs few of them.

import { conform, createInterface, defineAccessor, runtime } from '../../../../common/js/web-idl.js';
import tagsByInterface from '../../surface/tags.json';
import { SVG, svgNames } from '../tree/namespaces.js';
import { COMMENT, DOCUMENT, FRAGMENT, nodeOf, nodeSlots, TEXT } from '../tree/tree.js';
import { services } from '../window-services.js';

/** @import { EventTarget, InterfaceObject, LearnerObject } from '../../../../common/js/types' */
/** @import { TreeNode } from '../tree/tree.js' */

/** @typedef {EventTarget & LearnerObject} NodePrototype */

/**
 * @typedef {object} NodeInterface
 * @property {string} [aliasOf] It is only another way to construct that one, as `Image` is.
 * @property {string} [prefix] Of its methods' frames.
 * @property {(prototype: NodePrototype, type: object) => void} [define] Adds its members.
 * @property {(...args: unknown[]) => TreeNode} [construct] If a program can call it with `new`.
 */

/** @type {Record<string, NodeInterface>} */
const declared = {};
/** @type {Record<string, InterfaceObject<EventTarget> | undefined>} The declared ones that have been set up. */
const constructors = {};
/** @type {Record<string, object | undefined>} */
const otherGlobals = {};
/** @type {Record<string, (() => object) | undefined>} */
const makers = {};
/** @type {Record<string, string | undefined>} By tag, or by node type. */
const interfaceNames = Object.assign(Object.create(null), {
  [TEXT]: 'Text',
  [COMMENT]: 'Comment',
  [DOCUMENT]: 'HTMLDocument',
  [FRAGMENT]: 'DocumentFragment',
});

for (const [name, tags] of Object.entries(tagsByInterface)) {
  for (const tag of tags.split(' ')) interfaceNames[tag] = name;
}

/** @param {Record<string, NodeInterface>} interfaces */
export const declareInterfaces = (interfaces) => Object.assign(declared, interfaces);

/** By short name: "Input" for HTMLInputElement. @param {Record<string, (prototype: NodePrototype) => void>} definitions */
export function declareHtmlInterfaces(definitions) {
  for (const [name, define] of Object.entries(definitions)) declared[`HTML${name}Element`] = { define };
}

/** For a global that is not a node's interface. @param {string} name @param {object} value */
export function addGlobal(name, value) {
  otherGlobals[name] = value;
}

/** The same for one that few programs use. @param {string} name @param {() => object} make */
export function addLazyGlobal(name, make) {
  makers[name] = make;
}

/** @param {string} name One of DOM_GLOBALS. */
export function globalNamed(name) {
  otherGlobals[name] ??= makers[name]?.();
  return otherGlobals[name] ?? interfaceNamed(name);
}

/** @param {string} name @returns {InterfaceObject<EventTarget>} */
function interfaceNamed(name) {
  constructors[name] ??= createNodeInterface(name, declared[name] ?? {});
  return constructors[name];
}

/** @param {string} name @param {NodeInterface} declaration @returns {InterfaceObject<EventTarget>} */
function createNodeInterface(name, { define, construct, prefix, aliasOf }) {
  /** @this {object} @param {unknown[]} args */
  function NodeType(...args) {
    // With no `construct` the interface is abstract, and no program can reach this function.
    const node = /** @type {TreeNode} */ (construct?.(...args));
    node.wrapper = nodeSlots.create({ prototype: Object.getPrototypeOf(this) }, node);
    return node.wrapper;
  }
  const parent = aliasOf ?? runtime.surface.parentOf(name) ?? '';
  const parentType =
    parent === 'EventTarget' ? services.EventTarget.prototype.constructor : interfaceNamed(parent);
  /** @type {NodePrototype} */
  const prototype = aliasOf ? parentType.prototype : Object.create(parentType.prototype);
  NodeType.prototype = prototype;
  if (aliasOf) return conform(runtime.apiConstructor(name, NodeType), name);
  define?.(prototype, NodeType);
  return Object.setPrototypeOf(
    createInterface(name, NodeType, { prefix, isAbstract: !construct }),
    parentType,
  );
}

/** @param {TreeNode} node */
function interfaceNameOf({ namespace, tag, nodeType }) {
  if (namespace) return namespace === SVG ? svgNames().interfaceFor(tag) : 'MathMLElement';
  return interfaceNames[tag || nodeType] ?? (tag.includes('-') ? 'HTMLElement' : 'HTMLUnknownElement');
}

/**
 * What a program holds for a node, or null for none.
 * @template {TreeNode | null | undefined} Node
 * @param {Node} node
 */
export function wrap(node) {
  if (node && !node.wrapper) node.wrapper = nodeSlots.create(interfaceNamed(interfaceNameOf(node)), node);
  return /** @type {Node extends TreeNode ? EventTarget : null} */ (node ? node.wrapper : null);
}

/**
 * Defines methods that are given the record in place of `this`.
 * @param {NodePrototype} prototype
 * @param {Record<string, (node: TreeNode, ...args: unknown[]) => unknown>} methods
 */
export function defineMethods(prototype, methods) {
  for (const [name, method] of Object.entries(methods)) {
    prototype[name] = function (/** @type {unknown[]} */ ...args) {
      return method(nodeOf(this), ...args);
    };
  }
}

/** @typedef {(node: TreeNode) => unknown} Getter */
/** @typedef {Getter | [Getter, (node: TreeNode, value: unknown) => unknown]} Property Read-only, or with a setter. */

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
