// The recorded shapes that have been loaded so far.

import { includes, map } from '../lists.js';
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

/** The object's own path, and then those of its prototypes. @param {string} path */
export function chainOf(path) {
  const chain = [path];
  for (let parent = shapes[path]?.is; parent; parent = shapes[path]?.is) {
    path = `${parent}.prototype`;
    chain[chain.length] = path;
  }
  return chain;
}

/** Members of one kind. */
export class Run {
  /** @param {string} text */
  constructor(text) {
    const colon = text.indexOf(': ');
    const traits = words(text.slice(0, colon));
    const [type, length] = traits[0].split('/');
    this.type = type;
    this.length = length;
    this.access = traits[1];
    this.isHidden = includes(traits, 'hidden');
    this.isFixed = includes(traits, 'fixed');
    this.names = words(text.slice(colon + 2));
  }
}

/** @type {Record<string, Run[] | undefined>} */
const parsedRuns = Object.create(null);

/** @param {string} path */
export function runsAt(path) {
  parsedRuns[path] ??= map(shapes[path]?.members ?? [], (text) => new Run(text));
  return parsedRuns[path];
}

/** @param {string} path @param {number} position Among all its members. */
export function memberAt(path, position) {
  const runs = runsAt(path);
  let at = 0;
  while (position >= runs[at].names.length) position -= runs[at++].names.length;
  return { run: runs[at], name: runs[at].names[position] };
}
