// The recorded shapes that have been loaded so far.

import { concat, find, includes, map } from '../lists.js';
import { runtime, words } from '../web-idl.js';

/** @type {Record<string, Shape | undefined>} */
const shapes = Object.create(null);
let bundleOfAll = '';

/** @param {Shapes} more */
export function addShapes(more) {
  for (const path of Object.keys(more.shapes)) shapes[path] ??= more.shapes[path];
}

/** @param {Shapes} first @param {string} bundle Has the rest. */
export function startShapes(first, bundle) {
  addShapes(first);
  bundleOfAll = bundle;
}

/** Only a program that takes hold of something unsimulated needs them. */
export function loadAllShapes() {
  if (bundleOfAll) addShapes(/** @type {Shapes} */ (runtime.loadBundle(bundleOfAll)));
  bundleOfAll = '';
}

/** @param {string} path */
export const shapeAt = (path) => shapes[path];

/** The path under which an object was recorded. @param {string} path */
export const resolvePath = (path) => shapes[path]?.same ?? path;

/** A worker's global object inherits most of its members. @param {string} path */
export const holdsGlobals = (path) => path === 'globalThis' || path.endsWith('GlobalScope.prototype');

/** @param {string} path @param {string} name */
export const pathOfMember = (path, name) => resolvePath(holdsGlobals(path) ? name : `${path}.${name}`);

/** The object's own path, and then those of its prototypes. @param {string} path @returns {string[]} */
export function chainOf(path) {
  const parent = shapes[path]?.is;
  return parent ? concat([path], chainOf(`${parent}.prototype`)) : [path];
}

/** Members of one kind. */
export class Run {
  /** @param {string} text */
  constructor(text) {
    const colon = text.indexOf(': ');
    const traits = words(text.slice(0, colon));
    [this.type, this.length] = traits[0].split('/');
    this.access = traits[1];
    this.isHidden = includes(traits, 'hidden');
    this.isFixed = includes(traits, 'fixed');
    this.names = text.slice(colon + 2);
  }

  /** @param {number} position */
  nameAt(position) {
    this.list ??= words(this.names);
    return this.list[position];
  }
}

/** @param {string} path */
export const runsAt = (path) => map(shapes[path]?.members ?? [], (text) => new Run(text));

/** @param {string} name A global function's. */
export function lengthOfGlobal(name) {
  /** @param {string} text */
  const namesIt = (text) => text.startsWith('function') && `${text} `.includes(` ${name} `);
  for (const path of chainOf('globalThis')) {
    const text = find(shapes[path]?.members ?? [], namesIt);
    if (text !== undefined) return Number(new Run(text).length);
  }
  return undefined;
}
