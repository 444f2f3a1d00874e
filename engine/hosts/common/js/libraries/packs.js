// Runs the packs, and finds their modules.

import host from 'given:libraries';
import { modulesAt } from './addresses.js';
import { modules, packageNames, packages } from './catalogue.js';

/** @import { Address } from './addresses.js' */
/** @typedef {{version: string, modules: Record<string, () => unknown>}} Pack */

const { runtime } = host;
const { create, keys } = Object;

/** @type {Record<string, Pack | undefined>} */
const packs = create(null);
/** @type {Record<string, unknown>} */
const exported = create(null);
/** @type {Record<string, true>} */
const told = create(null);

/** A pack loads others from inside its frame, which a step would bring to light. @type {string[][]} */
const notes = [];

/** @param {string} key @param {string} detail */
function tellOnce(key, detail) {
  if (!told[key + detail]) notes.push([key, detail]);
  told[key + detail] = true;
}

/** @param {string} specifier */
function requireInPack(specifier) {
  return modules[specifier] ? exportsOf(specifier) : (host.require ?? host.builtin)(specifier);
}

/** @param {string} name The package's. @param {string} pack */
function loadPack(name, pack) {
  const { title = name, isProduction = false } = packages[name] ?? {};
  const module = /** @type {{exports: Pack}} */ ({ exports: {} });
  const unit = runtime.loadPack(`library-${pack}.js`, title);
  runtime.runCommonJs(unit, module.exports, requireInPack, module, '', '');
  tellOnce(isProduction ? 'library.loadedProduction' : 'library.loaded', `${name} ${module.exports.version}`);
  return module.exports;
}

/**
 * An ES module's exports come as getters, which are library code, so each use would have a frame.
 * @param {unknown} exports
 */
function withoutGetters(exports) {
  if (!Object(exports).__esModule) return exports;
  return Object.defineProperties(Object.assign({}, exports), {
    __esModule: { value: true },
    [Symbol.toStringTag]: { value: 'Module' },
  });
}

/** @param {string} module One of the catalogue's. @returns {unknown} */
function exportsOf(module) {
  if (module in exported) return exported[module];
  const pack = modules[module]?.pack ?? '';
  exported[module] = runtime.runUncounted(() => {
    packs[pack] ??= loadPack(module.replace(/\/.*/, ''), pack);
    const exports = packs[pack].modules[module]();
    return runtime.runUnseen(() => withoutGetters(exports));
  });
  for (const name of (host.isNode && modules[module]?.lacksInNode) || [])
    Object(exported[module])[name] = runtime.api(name, () => runtime.refuse(`${name} of ${module}`));
  return exported[module];
}

/** @param {Address} address @param {string} specifier */
function checkPackage({ name, version }, specifier) {
  const known = packages[name];
  if (!known) {
    const advice = `These are here: ${packageNames}. Any other can be added to the program, as a file named *.min.js or in node_modules/.`;
    return runtime.refuse(`The package "${name}"`, advice);
  }
  if (known.isForNode && !host.isNode) host.builtin(specifier);
  const major = parseInt(version.replace(/^[\^~v]/, ''), 10);
  if (major < known.oldest)
    runtime.refuse(`Version ${major} of ${name}`, `Programs for version ${known.oldest} and later can run.`);
}

/** @param {Address} address @param {string} module */
function tellOfOtherVersion({ name, version }, module) {
  const asked = version.replace(/^[\^~v]/, '');
  const packed = packs[modules[module]?.pack ?? '']?.version;
  if (/^\d/.test(asked) && !`${packed}.`.startsWith(`${asked}.`))
    tellOnce('library.otherVersion', `${name} ${asked}`);
}

/** @param {string} path "lodash/debounce" @returns {{module: string, exports: unknown} | undefined} */
function findMember(path) {
  const [, module = '', member = ''] = /^(.*)\/(\w+)$/.exec(path) ?? [];
  if (!modules[module]?.hasFileForEachMember) return undefined;
  const owner = Object(exportsOf(module));
  return Object.hasOwn(owner, member) ? { module, exports: owner[member] } : undefined;
}

/**
 * Refuses what no pack has.
 * @param {Address} address
 * @param {string} specifier As the program writes it.
 */
export function loadFromPack(address, specifier) {
  checkPackage(address, specifier);
  const paths = modulesAt(address);
  const module = paths.find((path) => modules[path]);
  const found = module ? { module, exports: exportsOf(module) } : findMember(paths[0]);
  if (!found) {
    const others = keys(modules).filter((each) => `${each}/`.startsWith(`${address.name}/`));
    return runtime.refuse(
      `The module "${specifier}"`,
      `Of ${address.name}, these are here: ${others.join(', ')}.`,
    );
  }
  tellOfOtherVersion(address, found.module);
  for (const [key, detail] of notes.splice(0)) runtime.note(key, detail);
  return found;
}

/** Does what the library's build for a script tag does. @param {Address} address @param {string} url */
export function defineGlobals(address, url) {
  const { module, exports } = loadFromPack(address, url);
  const { globals, globalAlsoHas, globalParts = [] } = modules[module] ?? {};
  if (!globals) return runtime.refuse(`Loading ${url} with a script tag`, `Import "${module}" in a module.`);
  const value = globalAlsoHas ? Object.assign({}, exports, exportsOf(globalAlsoHas)) : Object(exports);
  for (const part of globalParts) value[part] = exportsOf(`${module}/${part}`);
  for (const name of globals) runtime.global[name] = value;
}
