// Holds what is simulated to what the real engine has. An object that conforms has every real member, in the real
// order: a simulated one behind the checks of its Web IDL, and a stand-in for each other.

import idlOfHost from 'real:idl';
import { checkMembers } from '../idl/bindings.js';
import { concat, filter, includes, map } from '../lists.js';
import { reportDeafListener } from '../outcome.js';
import { connect, isObject, runtime, words } from '../web-idl.js';
import { addBrands, hasBrand, installBrands } from './brands.js';
import { addShapes, chainOf, holdsGlobals, lengthOfGlobal, pathOfMember, resolvePath, runsAt, shapeAt, startShapes } from './shapes.js';
import { addStandIns, isStandIn, surfaceNatives } from './stand-ins.js';

/** @import { Signatures } from '../idl/idl' */

const { defineProperty, getOwnPropertyDescriptor, getOwnPropertyNames } = Object;

/** @type {Record<string, object | undefined>} The latest object to conform to each path. */
const conformed = Object.create(null);
/** @type {string[]} */
let globalsOfLanguage;
/** @type {string[]} */
let eventsWithoutHandlers;
let isPrepared = false;

/** @param {string} path */
const isPrototype = (path) => path.endsWith('.prototype');

/** @param {string} path Of a prototype. */
const classAt = (path) => path.slice(0, -'.prototype'.length);

/** @param {string} path */
const classesOf = (path) => map(filter(chainOf(path), isPrototype), classAt);

/** @param {object} holder @param {string} path @param {string} prefix */
function conformMembers(holder, path, prefix) {
  const natives = surfaceNatives();
  // A parent that is simulated has conformed by itself. The members of any other are put here.
  const links = filter(chainOf(path), (link) => link === path || !hasBrand(holder, classAt(link)));
  if (!includes(globalsOfLanguage, path.split('.')[0])) addBrands(holder, classesOf(path));
  for (const link of isPrototype(path) ? concat(links, `${classAt(path)} instance`) : links) {
    for (const run of runsAt(link)) {
      if (run.length) natives.setLengths(holder, run.names, Number(run.length));
      addStandIns(holder, run, path, prefix);
      if (link === path && !run.isHidden) natives.enumerateLast(holder, run.names);
    }
  }
}

/** For a global that is made at its first use. The others get theirs all at once. @param {object} fn @param {string} name */
function conformLength(fn, name) {
  const length = lengthOfGlobal(name);
  if (length !== undefined) surfaceNatives().setLengths({ fn }, 'fn', length);
}

/** The objects among its members: `fs.promises`, `navigator.locks`. @param {object} holder @param {string} path @param {Signatures} [idl] */
function conformParts(holder, path, idl) {
  for (const name of getOwnPropertyNames(holder)) {
    const inner = name !== 'prototype' && pathOfMember(path, name);
    if (!inner || !(shapeAt(inner) ?? shapeAt(`${inner}.prototype`))) continue;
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
  const label = holdsGlobals(path) ? '' : `${path.replace(/^node:| instance$/g, '').replace('/', '.')}.`;
  conformParts(value, path, idl);
  if (typeof value === 'function') {
    if (isPrepared) conformLength(value, path);
    if (idl) checkMembers(value, [path], idl, 'static ');
    conformMembers(value, path, label);
    if (shapeAt(`${path}.prototype`)) conform(value.prototype, `${path}.prototype`, idl, prefix);
  } else {
    if (idl) checkMembers(value, classesOf(path), idl);
    conformMembers(value, path, prefix || label);
  }
  return value;
}

/** `var top = 1` does nothing, and `let top` is a SyntaxError. */
function fixGlobals() {
  const { global } = runtime;
  for (const run of runsAt('globalThis')) {
    if (run.access !== 'readonly' && !run.isFixed) continue;
    for (const name of words(run.names)) {
      const readOnly = getOwnPropertyDescriptor(global, name)?.get ? { set: undefined } : { writable: false };
      defineProperty(global, name, { ...(run.access === 'readonly' && readOnly), configurable: !run.isFixed });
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
    if (includes(eventsWithoutHandlers, type) || isStandIn(target, `on${type}`)) reportDeafListener(type);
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
  globalsOfLanguage = words(recording.language);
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
  conformMembers(global, 'globalThis', '');
  fixGlobals();
  isPrepared = true;
}
