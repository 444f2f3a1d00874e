// Loading and linking modules. https://tc39.es/ecma262/#sec-source-text-module-records

import { create, defineProperty } from '../library/kit.js';
import { indexInList, push, sortList } from '../library/primordials.js';
import { services } from './services.js';
import { UNINITIALIZED, instantiate } from './support.js';
import { uninitialized } from './variables.js';

/** @import { LearnerObject } from '../values' */

/** @typedef {() => unknown} Binding Reads an export. */

/**
 * What the compiler makes of a module. A number is an index into `requests`, and a null name stands for the
 * whole namespace.
 * @typedef {object} Code
 * @property {string[]} requests
 * @property {[number, string | null, (binding: Binding) => void][]} imports
 * @property {[string, Binding][]} exports
 * @property {[string, number, string | null][]} reexports
 * @property {number[]} stars
 * @property {boolean} isAsync
 * @property {() => void} body
 */

const { keys, preventExtensions } = Object;
const AMBIGUOUS = 'ambiguous';

/** By unit. @type {Record<number, Module>} */
const modules = create(null);
/** @type {{exports: object, module: Module}[]} */
const builtinModules = [];

export class Module {
  /**
   * @param {number} unit
   * @param {Code} code
   */
  constructor(unit, code) {
    this.unit = unit;
    this.code = code;
    /** One for each request. @type {Module[]} */
    this.dependencies = [];
    this.isLinked = false;
    /** @type {object | null} */
    this.namespace = null;
    /** @type {Binding} */
    this.namespaceBinding = () => namespaceOf(this);
    /** @type {import('./modules.js').Evaluation | null} */
    this.evaluation = null;
  }
}

/** @param {number} unit */
export function moduleOf(unit) {
  modules[unit] ??= new Module(unit, instantiate(unit));
  return modules[unit];
}

/** @param {LearnerObject} exports */
function builtinModuleOf(exports) {
  for (const known of builtinModules) if (known.exports === exports) return known.module;
  /** @type {Code} */
  const code = {
    requests: [],
    imports: [],
    exports: [],
    reexports: [],
    stars: [],
    isAsync: false,
    body() {},
  };
  for (const name of keys(exports)) push(code.exports, [name, () => exports[name]]);
  const module = new Module(-1, code);
  push(builtinModules, { exports, module });
  return module;
}

/**
 * @param {string} specifier
 * @param {number} importer
 */
export function findModule(specifier, importer) {
  const found = services.hooks.resolveModule(specifier, importer);
  return typeof found === 'number' ? moduleOf(found) : builtinModuleOf(found);
}

/**
 * https://tc39.es/ecma262/#sec-resolveexport
 * @param {Module} module
 * @param {string | null} name
 * @param {{module: Module, name: string}[]} visited
 * @returns {Binding | 'ambiguous' | null}
 */
function resolveExport(module, name, visited) {
  if (name === null) return module.namespaceBinding;
  for (const earlier of visited) if (earlier.module === module && earlier.name === name) return null;
  push(visited, { module, name });
  const { code, dependencies } = module;
  for (const [exported, binding] of code.exports) if (exported === name) return binding;
  for (const [exported, request, imported] of code.reexports) {
    if (exported === name) return resolveExport(dependencies[request], imported, visited);
  }
  if (name === 'default') return null;
  /** @type {Binding | 'ambiguous' | null} */
  let found = null;
  for (const request of code.stars) {
    const binding = resolveExport(dependencies[request], name, visited);
    if (binding !== null) found = found === null || found === binding ? binding : AMBIGUOUS;
  }
  return found;
}

/**
 * @param {Binding} binding
 * @param {string | null} name
 * @returns {Binding}
 */
function checked(binding, name) {
  return () => {
    const value = binding();
    return value === UNINITIALIZED ? uninitialized(`${name}`) : value;
  };
}

/**
 * @param {Module} module
 * @param {Record<string, true>} names
 * @param {Module[]} visited
 */
function collectNames(module, names, visited) {
  if (indexInList(visited, module) >= 0) return;
  push(visited, module);
  const { code } = module;
  for (const entries of [code.exports, code.reexports]) for (const [name] of entries) names[name] = true;
  for (const request of code.stars) collectNames(module.dependencies[request], names, visited);
}

/**
 * The object of `import * as`. Its properties are getters, since exports are live.
 * @param {Module} module
 */
export function namespaceOf(module) {
  if (module.namespace !== null) return module.namespace;
  const namespace = create(null);
  /** @type {Record<string, true>} */
  const names = create(null);
  collectNames(module, names, []);
  for (const name of sortList(keys(names))) {
    const binding = resolveExport(module, name, []);
    if (typeof binding !== 'function') continue;
    defineProperty(namespace, name, { get: checked(binding, name), enumerable: true });
  }
  module.namespace = preventExtensions(defineProperty(namespace, Symbol.toStringTag, { value: 'Module' }));
  return namespace;
}

/**
 * @param {Module} module
 * @param {number} request
 * @param {string | null} name
 */
function requireExport(module, request, name) {
  const binding = resolveExport(module.dependencies[request], name, []);
  if (typeof binding === 'function') return checked(binding, name);
  const problem =
    binding === AMBIGUOUS ? 'contains conflicting star exports for name' : 'does not provide an export named';
  const file = module.code.requests[request];
  throw services.hooks.linkError(module.unit, `The requested module '${file}' ${problem} '${name}'`, {
    kind: binding === AMBIGUOUS ? 'ambiguousExport' : 'missingExport',
    file,
    exportName: `${name}`,
  });
}

/**
 * Loads all that a module imports, and connects each import to its export.
 * @param {Module} root
 */
export function link(root) {
  const graph = [root];
  // The list grows on the way.
  for (let index = 0; index < graph.length; index++) {
    const { code, dependencies, unit } = graph[index];
    for (let request = 0; request < code.requests.length; request++) {
      dependencies[request] ??= findModule(code.requests[request], unit);
      const dependency = dependencies[request];
      if (!dependency.isLinked && indexInList(graph, dependency) < 0) push(graph, dependency);
    }
  }
  for (const module of graph) {
    // TypeScript may pass on a type, of which nothing is left to find.
    const { reexports } = module.code;
    if (reexports.length > 0 && !services.hooks.hasTypesOrJsx(module.unit)) {
      for (const [, request, name] of reexports) requireExport(module, request, name);
    }
    for (const [request, name, bind] of module.code.imports) bind(requireExport(module, request, name));
  }
  for (const module of graph) module.isLinked = true;
}
