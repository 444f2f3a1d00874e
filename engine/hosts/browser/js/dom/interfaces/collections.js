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
import { treeVersion } from '../tree/mutations.js';
import { addGlobal, wrap } from './wrappers.js';

/** @import { HiddenSlots, InterfaceObject, LearnerObject } from '../../../../common/js/types' */
/** @import { TreeNode } from '../tree/tree.js' */

/** @type {HiddenSlots<{nodes: () => TreeNode[]}>} */
const listSlots = declareSlots('NodeList');

/** @param {unknown} list */
const nodesOf = (list) => listSlots.of(list).nodes();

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

/** A snapshot. @param {TreeNode[]} nodes */
export function createNodeList(nodes) {
  const list = /** @type {NodeList & LearnerObject} */ (listSlots.create(NodeList, { nodes: () => nodes }));
  for (let index = 0; index < nodes.length; index++) list[index] = wrap(nodes[index]);
  return list;
}

/** @param {string | symbol} key */
const isIndex = (key) => typeof key !== 'symbol' && /^\d+$/.test(key);

/** @param {InterfaceObject} type @param {() => TreeNode[]} find @param {(name: string) => unknown} [findByName] */
function createLive(type, find, findByName) {
  let version = -1;
  /** @type {TreeNode[]} */
  let found = [];
  const nodes = () => {
    if (version !== treeVersion()) found = find();
    version = treeVersion();
    return found;
  };
  const target = toDictionary(listSlots.create(type, { nodes }));
  /** @param {string | symbol} key */
  const lookUp = (key) => {
    if (isIndex(key)) return wrap(nodes()[Number(key)]);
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
export const createLiveNodeList = (find) => createLive(NodeList, find);

/** @param {() => TreeNode[]} find @param {(name: string) => unknown} [findByName] */
export const createCollection = (find, findByName) => createLive(HTMLCollection, find, findByName);

/**
 * What every list of the DOM has.
 * @template Item
 * @param {string} name
 * @param {new () => object} type
 * @param {(list: unknown) => Item[]} itemsOf
 * @param {{show?: (item: Item) => unknown, prefix?: string, hasForEach?: boolean}} options
 */
export function defineList(name, type, itemsOf, { show = (item) => item, prefix = '', hasForEach = true }) {
  const prototype = /** @type {LearnerObject} */ (type.prototype);
  defineAccessor(prototype, 'length', function () {
    return itemsOf(this).length;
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
  addGlobal(name, createInterface(name, type, { prefix, isAbstract: true }));

  // As in a browser, these are the array's own functions.
  const { entries, keys, values, forEach } = Array.prototype;
  runtime.define(prototype, Symbol.iterator, values);
  if (hasForEach) Object.assign(prototype, { entries, keys, values, forEach });
}

export function installCollections() {
  defineList('NodeList', NodeList, nodesOf, { show: wrap });
  defineList('HTMLCollection', HTMLCollection, nodesOf, { show: wrap, hasForEach: false });
}
