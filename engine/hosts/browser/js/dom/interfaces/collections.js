// NodeList and HTMLCollection. https://dom.spec.whatwg.org/#old-style-collections

import {
  createInterface,
  createProxy,
  declareSlots,
  defineAccessor,
  isPlatformObject,
  printAs,
  runtime,
  toDictionary,
  toLong,
} from '../../../../common/js/web-idl.js';
import { childCursor } from '../tree/child-cursor.js';
import { treeVersion, versionOfShape } from '../tree/mutations.js';
import { addGlobal, wrap } from './wrappers.js';

/** @import { HiddenSlots, InterfaceObject, LearnerObject } from '../../../../common/js/types' */
/** @import { TreeNode } from '../tree/tree.js' */

/**
 * @typedef {object} Source Where a list gets its nodes. The other two are quicker, for a list that has them.
 * @property {() => TreeNode[]} nodes
 * @property {() => number} [count]
 * @property {(index: number) => TreeNode | undefined} [nodeAt]
 */

/** @type {HiddenSlots<Source>} */
const listSlots = declareSlots('NodeList');

/** @param {unknown} list */
const nodesOf = (list) => listSlots.of(list).nodes();

/** @param {unknown} list */
const countOf = (list) => listSlots.of(list).count?.() ?? nodesOf(list).length;

/** @param {TreeNode[]} nodes @param {unknown} name */
const findNamed = (nodes, name) =>
  nodes.find(({ attributes }) => attributes.id === name || attributes.name === name);

class NodeList {}

class HTMLCollection {
  /** @param {unknown} name */
  namedItem(name) {
    return wrap(findNamed(nodesOf(this), String(name)));
  }
}

class HTMLOptionsCollection extends HTMLCollection {}

/** A snapshot. @param {TreeNode[]} nodes */
export function createNodeList(nodes) {
  const list = /** @type {NodeList & LearnerObject} */ (listSlots.create(NodeList, { nodes: () => nodes }));
  for (let index = 0; index < nodes.length; index++) list[index] = wrap(nodes[index]);
  return list;
}

/** @param {string | symbol} key */
const isIndex = (key) => typeof key !== 'symbol' && /^\d+$/.test(key);

/** @param {() => TreeNode[]} find @param {() => number} presentVersion @returns {Source} */
function remembering(find, presentVersion) {
  let version = -1;
  /** @type {TreeNode[]} */
  let found = [];
  return {
    nodes() {
      if (version !== presentVersion()) found = find();
      version = presentVersion();
      return found;
    },
  };
}

/** @param {InterfaceObject} type @param {Source} source @param {(name: string) => unknown} [findByName] */
function createLive(type, source, findByName) {
  const { nodes, nodeAt = (index) => nodes()[index] } = source;
  const target = toDictionary(listSlots.create(type, source));
  /** @param {string | symbol} key */
  const lookUp = (key) => {
    if (isIndex(key)) return wrap(nodeAt(Number(key)));
    if (key in target || type === NodeList || typeof key === 'symbol') return null;
    return findByName ? findByName(key) : wrap(findNamed(nodes(), key));
  };
  return createProxy(target, {
    get: (_, key) => lookUp(key) ?? target[key],
    has: (_, key) => Boolean(lookUp(key)) || key in target,
    ownKeys() {
      // Duktape asks the target, not the handler, which keys are enumerable.
      for (const key of Object.keys(target)) delete target[key];
      return Object.keys(
        Object.assign(
          target,
          nodes().map(() => undefined),
        ),
      );
    },
  });
}

/** @param {() => TreeNode[]} find It is asked again after each change to the tree. */
export const createLiveNodeList = (find) => createLive(NodeList, remembering(find, treeVersion));

/** @param {() => TreeNode[]} find @param {(name: string) => unknown} [findByName] */
export const createCollection = (find, findByName) =>
  createLive(HTMLCollection, remembering(find, treeVersion), findByName);

/** @param {() => TreeNode[]} find */
export const createOptionsCollection = (find) =>
  createLive(HTMLOptionsCollection, remembering(find, treeVersion));

/** @param {() => TreeNode[]} find It looks at no attribute. */
export const createCollectionByTag = (find) => createLive(HTMLCollection, remembering(find, versionOfShape));

/** `childNodes` or `children`. @param {TreeNode} parent @param {boolean} isOfElements */
export function createChildList(parent, isOfElements) {
  const { find, count, nodeAt } = childCursor(parent, isOfElements);
  const { nodes } = remembering(find, versionOfShape);
  return createLive(isOfElements ? HTMLCollection : NodeList, { nodes, count, nodeAt });
}

/**
 * What every list of the DOM has.
 * @template Item
 * @param {string} name
 * @param {new () => object} type
 * @param {(list: unknown) => Item[]} itemsOf
 * @param {{show?: (item: Item) => unknown, prefix?: string, hasForEach?: boolean, count?: (list: unknown) => number}} options
 */
export function defineList(
  name,
  type,
  itemsOf,
  { show = (item) => item, prefix = '', hasForEach = true, count },
) {
  const prototype = /** @type {LearnerObject} */ (type.prototype);
  defineAccessor(prototype, 'length', function () {
    return count ? count(this) : itemsOf(this).length;
  });
  prototype.item = function (/** @type {unknown} */ index) {
    const item = itemsOf(this)[toLong(index)];
    return item === undefined ? null : show(item);
  };
  printAs(prototype, function (depth, options, inspect) {
    if (!isPlatformObject(this)) return this;
    const items = itemsOf(this);
    return `${name}(${items.length}) ${inspect(items.map(show), { ...options, depth })}`;
  });
  runtime.describeAs(prototype, (list) =>
    isPlatformObject(list) ? `${name}(${itemsOf(list).length})` : name,
  );

  // As in a browser, these are the array's own functions.
  const { entries, keys, values, forEach } = Array.prototype;
  runtime.define(prototype, Symbol.iterator, values);
  if (hasForEach) Object.assign(prototype, { entries, keys, values, forEach });
  addGlobal(name, createInterface(name, type, { prefix, isAbstract: true }));
}

export function installCollections() {
  defineList('NodeList', NodeList, nodesOf, { show: wrap, count: countOf });
  defineList('HTMLCollection', HTMLCollection, nodesOf, { show: wrap, hasForEach: false, count: countOf });
  defineList('HTMLOptionsCollection', HTMLOptionsCollection, nodesOf, {
    show: wrap,
    hasForEach: false,
    count: countOf,
  });
}
