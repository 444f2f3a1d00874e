// What a program finds under a real name that is not simulated. It can be asked for its type and its members, as in
// the real engine. Whatever would need its behaviour or its value is refused by name. To a library it is absent,
// so that its tests for features work.

import { getHandler, setHandler } from '../event-target.js';
import { isTarget } from '../listeners.js';
import { printAs, runtime } from '../web-idl.js';
import { hasBrand } from './brands.js';
import { chainOf, loadAllShapes, memberAt, pathOfMember, shapeAt } from './shapes.js';

/** @import { Run } from './shapes.js' */

/**
 * @typedef {object} SurfaceNatives From surface_natives.cpp.
 * @property {(holder: object, runs: string[], answer: Answer, areOwn: boolean) => void} conformToRuns Sets the
 *   lengths of its functions, adds a stand-in for each name that it lacks, and puts its own in the real order.
 */
/** @typedef {(this: object, position: number, isForTypeof: boolean, ...assigned: unknown[]) => unknown} Answer */

const surfaceNatives = () => /** @type {import('../types').NativesWith<SurfaceNatives>} */ (runtime.natives);

const { apply } = Reflect;
const { defineProperty } = Object;
const isInstanceByPrototype = Function.prototype[Symbol.hasInstance];

/** @type {Record<string, unknown>} A value of each type. */
const SAMPLES = { boolean: false, function: apply, number: 0, object: {}, string: '', symbol: Symbol() };

/** @type {Record<string, object | undefined>} By path, so that each is one object. */
const made = Object.create(null);

/** @param {object} target @param {string} path @param {string} label */
function addRecordedMembers(target, path, label) {
  for (const link of chainOf(path)) conformToLink(target, link, path, () => `${label}.`);
}

/** @param {string} name @param {string} path @param {string} label @param {number} length */
function createFunction(name, path, label, length) {
  function standIn() {
    runtime.refuse(label);
  }
  defineProperty(standIn, 'name', { value: name, configurable: true });
  defineProperty(standIn, 'length', { value: length, configurable: true });
  defineProperty(standIn, Symbol.hasInstance, {
    /** The simulation makes a `performance`, and no `Performance`. @param {unknown} value */
    value(value) {
      return (this === standIn && hasBrand(value, path)) || apply(isInstanceByPrototype, this, [value]);
    },
  });
  addRecordedMembers(standIn, path, label);
  addRecordedMembers(standIn.prototype, `${path}.prototype`, `${label}.prototype`);
  return standIn;
}

/** @param {string} path @param {string} label */
function createObject(path, label) {
  const standIn = {};
  const type = shapeAt(path)?.is;
  if (type) {
    const constructor = runtime.global[type];
    if (typeof constructor === 'function') runtime.define(standIn, 'constructor', constructor);
    runtime.surface.brand(standIn, path);
  }
  runtime.define(standIn, Symbol.toStringTag, type ?? label);
  printAs(standIn, () => runtime.refuse(label));
  addRecordedMembers(standIn, path, label);
  return standIn;
}

/** @param {Run} run @param {string} holderPath @param {string} name @param {string} label */
function read({ type, length }, holderPath, name, label) {
  if (type !== 'function' && type !== 'object') return runtime.refuse(label);
  loadAllShapes();
  const path = pathOfMember(holderPath, name);
  if (path === 'globalThis') return runtime.global;
  if (path !== name && /^\w+$/.test(path)) return runtime.global[path];
  if (type === 'function') made[path] ??= createFunction(name, path, label, Number(length));
  // With no shape, it may as well be null, or a list.
  else if (shapeAt(path)) made[path] ??= createObject(path, label);
  return made[path] ?? runtime.refuse(label);
}

/** @param {object} self @param {string} name @param {string} label @param {unknown[]} assigned */
function useHandler(self, name, label, assigned) {
  if (assigned.length === 0) return isTarget(self) ? getHandler(self, name.slice(2)) : null;
  return isTarget(self) ? setHandler(self, name.slice(2), assigned[0]) : runtime.refuse(label);
}

/**
 * Gives `holder` each name of a shape that it lacks.
 * @param {object} holder
 * @param {string} link The shape's path.
 * @param {string} path The holder's.
 * @param {() => string} prefix Of the name in a refusal: "element."
 */
export function conformToLink(holder, link, path, prefix) {
  const runs = shapeAt(link)?.members;
  if (!runs) return;
  /** @type {Answer} */
  function answer(position, isForTypeof, ...assigned) {
    const { run, name } = memberAt(link, position);
    const label = prefix() + name.replace(/^@@(.*)/, '[Symbol.$1]');
    if (run.type === 'handler') return useHandler(this, name, label, assigned);
    if (assigned.length > 0) {
      if (run.access !== 'data' && !runtime.isInLibrary()) return runtime.refuse(label);
      const key = name.startsWith('@@') ? Reflect.get(Symbol, name.slice(2)) : name;
      const enumerable = this !== holder || !run.isHidden;
      return defineProperty(this, key, {
        value: assigned[0],
        writable: true,
        enumerable,
        configurable: true,
      });
    }
    if (run.type === 'undefined' && run.access === 'data') return undefined;
    if (runtime.isInLibrary()) return runtime.noteAbsence(label);
    return isForTypeof && run.type in SAMPLES ? SAMPLES[run.type] : read(run, path, name, label);
  }
  surfaceNatives().conformToRuns(holder, runs, answer, link === path);
}

/** Whether the property, own or inherited, only stands in for a real one. @param {object} holder @param {string} name */
export function isStandIn(holder, name) {
  if (!(name in holder)) return false;
  for (let link = holder; link; link = Object.getPrototypeOf(link)) {
    const property = Object.getOwnPropertyDescriptor(link, name);
    // Its accessor inherits from its `answer`.
    if (property)
      return property.get !== undefined && Object.getPrototypeOf(property.get) !== Function.prototype;
  }
  return false;
}
