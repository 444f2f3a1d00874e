// A page's imports of packages, as its import maps and a bundler would resolve them.

import host from 'given:libraries';
import { namedExportsOf } from '../named-exports.js';
import { findFile } from './own-packages.js';
import { findPackage } from './find.js';

/** @import { Found } from './find.js' */

const { runtime } = host;

/** @type {Record<string, string>} */
const importMap = Object.create(null);
/** By file: a CommonJS module, or null for an ES module. @type {Record<string, {exports: unknown} | null>} */
const loaded = Object.create(null);

/** https://html.spec.whatwg.org/multipage/webappapis.html#import-maps @param {string} text */
export function addImportMap(text) {
  let map;
  try {
    map = Object(JSON.parse(text));
  } catch {
    return runtime.hooks.uncaught(new SyntaxError('Failed to parse import map: invalid JSON'));
  }
  if (Object.keys(map.scopes ?? {}).length > 0) runtime.refuse('An import map with "scopes"');
  for (const [name, address] of Object.entries(map.imports ?? {})) {
    if (typeof address === 'string') importMap[name] ??= address.replace(/^\.\//, '/');
  }
}

/** @param {string} specifier */
function applyImportMap(specifier) {
  const [prefix] = Object.keys(importMap)
    .filter((key) => key === specifier || (key.endsWith('/') && specifier.startsWith(key)))
    .sort((a, b) => b.length - a.length);
  return prefix === undefined ? specifier : importMap[prefix] + specifier.slice(prefix.length);
}

/** @param {string} specifier @param {string} importer @param {import('./own-packages.js').Way} way @returns {Found} */
function find(specifier, importer, way) {
  if (specifier[0] !== '.') return findPackage(specifier, importer, way);
  const file = findFile(`${importer}/../${specifier}`);
  if (file) return { file };
  const error = new TypeError(`Cannot find module '${specifier}' imported from ${importer}`);
  throw runtime.hooks.loadFailed(error, { kind: 'missing', file: specifier });
}

/** @param {string} file */
function loadCommonJs(file) {
  if (file in loaded) return loaded[file];
  const text = host.readFile(file) ?? '';
  if (file.endsWith('.json')) {
    loaded[file] = { exports: JSON.parse(text) };
    return loaded[file];
  }
  const unit = runtime.load({ name: file, text, goal: 'commonJs' });
  const module = runtime.goalOf(unit) === 'module' ? null : { exports: {} };
  loaded[file] = module;
  if (module) runtime.runCommonJs(unit, module.exports, requireFrom(file), module, `/${file}`, '/');
  return module;
}

/** @param {string} importer */
const requireFrom = (importer) => (/** @type {string} */ specifier) => {
  const { file, exports } = find(specifier, importer, 'require');
  if (file === undefined) return exports;
  return (loadCommonJs(file) ?? runtime.refuse(`require() of the ES module ${file}`)).exports;
};

/**
 * An ES module's file, or the exports of anything else.
 * @param {string} specifier
 * @param {string} importer
 */
export function importInPage(specifier, importer) {
  const mapped = applyImportMap(specifier);
  if (/^\/(?!\/)/.test(mapped)) return mapped.slice(1);
  const found = find(mapped, importer, 'import');
  const module = found.file === undefined ? found : loadCommonJs(found.file);
  return module ? namedExportsOf(module.exports) : found.file;
}
