// Holds what is simulated to what the real engine has. An object that conforms has every real member, in the real
// order: a simulated one behind the checks of its Web IDL, and a stand-in for each other.

import idlOfHost from 'real:idl';
import { checkMembers } from '../idl/bindings.js';
import { concat, includes } from '../lists.js';
import { reportDeafListener } from '../outcome.js';
import { connect, isObject, runtime, words } from '../web-idl.js';
import { addBrands, hasBrand, installBrands } from './brands.js';
import { addShapes, chainOf, holdsGlobals, resolvePath, runsAt, shapeAt, startShapes } from './shapes.js';
import { conformToLink, isStandIn } from './stand-ins.js';

/** @import { Signatures } from '../idl/idl' */

const { defineProperty, getOwnPropertyDescriptor, getOwnPropertyNames } = Object;

/** @type {Record<string, object | undefined>} The latest object to conform to each path. */
const conformed = Object.create(null);
/** @type {string[]} */
let eventsWithoutHandlers;
let globalsOfLanguage = '';
/** @type {Record<string, number | undefined>} Of the global functions that are made at their first use. */
const lengthsToCome = Object.create(null);

/** @param {string} name */
const isOfLanguage = (name) => globalsOfLanguage.includes(` ${name} `);

/** @param {string} path @returns {string[]} */
function classesOf(path) {
  const classes = path.endsWith('.prototype') ? [path.slice(0, -'.prototype'.length)] : [];
  for (let parent = shapeAt(path)?.is; parent; parent = shapeAt(`${parent}.prototype`)?.is)
    classes[classes.length] = parent;
  return classes;
}

/** @param {string} path */
const prefixOf = (path) =>
  holdsGlobals(path) ? '' : `${path.replace(/^node:| instance$/g, '').replace('/', '.')}.`;

/** @param {object} holder @param {string} path @param {string[]} classes @param {string} [prefix] */
function conformMembers(holder, path, classes, prefix) {
  const label = () => prefix || prefixOf(path);
  conformToLink(holder, path, path, label);
  const isPrototype = path === `${classes[0]}.prototype`;
  // A parent that is simulated has conformed by itself. The members of any other are put here.
  for (let at = isPrototype ? 1 : 0; at < classes.length && !hasBrand(holder, classes[at]); at++)
    conformToLink(holder, `${classes[at]}.prototype`, path, label);
  if (isPrototype) conformToLink(holder, `${classes[0]} instance`, path, label);
  if (classes.length > 0 && !isOfLanguage(classes[0])) addBrands(holder, classes);
}

/** @param {object} fn @param {string} name */
function conformLength(fn, name) {
  const value = lengthsToCome[name];
  if (value !== undefined) defineProperty(fn, 'length', { value, configurable: true });
}

/** The objects among its members: `fs.promises`, `navigator.locks`. @param {object} holder @param {string} path @param {Signatures} [idl] */
function conformParts(holder, path, idl) {
  const prefix = holdsGlobals(path) ? '' : `${path}.`;
  for (const name of getOwnPropertyNames(holder)) {
    const inner = prefix + name;
    if (name === 'prototype' || !(shapeAt(inner) ?? shapeAt(`${inner}.prototype`))) continue;
    const part = getOwnPropertyDescriptor(holder, name)?.value;
    if (isObject(part)) conform(part, inner, idl);
  }
}

/**
 * @template {object} T
 * @param {T} value A class, with its prototype; or any other object.
 * @param {string} given Its path.
 * @param {Signatures} [idl] Of the bundle that made it.
 * @param {string} [prefix] Of the names of an instance's members: "element."
 */
function conform(value, given, idl, prefix) {
  const path = resolvePath(given);
  if (conformed[path] === value) return value;
  conformed[path] = value;
  conformParts(value, path, idl);
  const classes = classesOf(path);
  if (typeof value === 'function') {
    conformLength(value, path);
    if (idl) checkMembers(value, [path], idl, 'static ');
    conformMembers(value, path, classes);
    if (shapeAt(`${path}.prototype`))
      conform(Reflect.get(value, 'prototype'), `${path}.prototype`, idl, prefix);
  } else {
    if (idl) checkMembers(value, classes, idl);
    conformMembers(value, path, classes, prefix);
  }
  return value;
}

/** `var top = 1` does nothing, and `let top` is a SyntaxError. */
function fixGlobals() {
  const { global } = runtime;
  for (const run of runsAt('globalThis')) {
    if (run.access !== 'readonly' && !run.isFixed) continue;
    for (const name of run.names) {
      const readOnly = getOwnPropertyDescriptor(global, name)?.get ? { set: undefined } : { writable: false };
      defineProperty(global, name, {
        ...(run.access === 'readonly' && readOnly),
        configurable: !run.isFixed,
      });
    }
  }
}

/** What every bundle finds as `runtime.surface`. */
const surface = {
  addShapes,
  conform,

  /** @param {string} name A class's. */
  parentOf: (name) => shapeAt(`${name}.prototype`)?.is,

  /** @param {object} holder @param {string} path */
  brand: (holder, path) => addBrands(holder, classesOf(path)),

  /** For global functions that are made at their first use. @template {object} T @param {T} functions @param {Signatures} idl */
  conformFunctions(functions, idl) {
    // Node's global object has no interface, and its functions follow the window's.
    checkMembers(functions, concat(classesOf('globalThis'), 'Window'), idl);
    for (const [name, fn] of Object.entries(functions)) conformLength(fn, name);
    return functions;
  },

  /** Call it for each new listener. @param {object} target @param {string} type */
  noteIfNeverFired(target, type) {
    const handler = `on${type}`;
    if (runtime.isInLibrary()) return;
    if (handler in target ? isStandIn(target, handler) : includes(eventsWithoutHandlers, type))
      reportDeafListener(type);
  },
};

/** @typedef {typeof surface} Surface */

/**
 * A host calls this before it defines anything.
 * @param {import('../web-idl.js').Runtime} given
 * @param {Recording} recording
 * @param {string} bundleOfAll
 */
export function installSurface(given, recording, bundleOfAll) {
  connect(Object.assign(given, { surface }));
  installBrands();
  startShapes(recording, bundleOfAll);
  globalsOfLanguage = ` ${recording.language} `;
  eventsWithoutHandlers = words(recording.events);
  // Such as the typed arrays.
  runtime.hooks.bundleLoaded = (exports) => isObject(exports) && conformParts(exports, 'globalThis');
}

/** And this, once all is defined. */
export function conformGlobals() {
  const { global } = runtime;
  conformed.globalThis = global;
  conformParts(global, 'globalThis', idlOfHost);
  checkMembers(global, classesOf('globalThis'), idlOfHost);
  for (const path of chainOf('globalThis')) {
    for (const { names, length } of runsAt(path)) {
      for (const name of length ? names : []) if (name in global) lengthsToCome[name] = Number(length);
    }
  }
  conformMembers(global, 'globalThis', classesOf('globalThis'));
  fixGlobals();
}
