// Chooses between a pack and the program's own node_modules/.

import host from 'given:libraries';
import { isUrl, readAddress } from './addresses.js';
import { packageNames, packages } from './catalogue.js';
import { failure, findAlias, findOwnPackage } from './own-packages.js';
import { defineGlobals, loadFromPack } from './packs.js';

/** @typedef {{file: string, exports?: undefined} | {file?: undefined, exports: unknown}} Found */

const { runtime } = host;

/** @param {string} specifier @param {import('./own-packages.js').Way} way */
const notFound = (specifier, way) =>
  way === 'require'
    ? failure(Error, 'MODULE_NOT_FOUND', `Cannot find module '${specifier}'`, specifier)
    : failure(Error, 'ERR_MODULE_NOT_FOUND', `Cannot find package '${specifier}'`, specifier);

/**
 * A file of the program's own node_modules/, or a pack's exports. It refuses anything else.
 * @param {string} specifier
 * @param {string} importer
 * @param {import('./own-packages.js').Way} way
 * @returns {Found}
 */
export function findPackage(specifier, importer, way) {
  if (specifier[0] === '#') {
    const { file, target } = findAlias(specifier, importer, way);
    if (file) return { file };
    if (/^[.#]/.test(target)) throw notFound(target, way);
    return host.isBuiltin?.(target) ? { exports: host.builtin(target) } : findPackage(target, importer, way);
  }
  const address = readAddress(specifier);
  if (!address) {
    const advice = `Only the program's own files can be imported, and these packages: ${packageNames}.`;
    return runtime.refuse(`Importing "${specifier}"`, advice);
  }
  // In a page, the copy in node_modules/ would need a bundler's settings.
  const mayBeOwn = !isUrl(specifier) && (host.isNode || !packages[address.name]);
  const file = mayBeOwn ? findOwnPackage(address, importer, way) : undefined;
  if (file) return { file };
  // A library often tries for a package that it can do without.
  const isOfLibrary = runtime.isInLibrary() || /(^|\/)node_modules\//.test(importer);
  if (isOfLibrary && !isUrl(specifier) && !packages[address.name]) throw notFound(specifier, way);
  return { exports: loadFromPack(address, specifier).exports };
}

/**
 * What running the classic script at a foreign address does. It refuses one that is no library's.
 * @param {string} url
 * @returns {() => void}
 */
export function findScript(url) {
  const address = readAddress(url);
  if (address) return () => defineGlobals(address, url);
  const advice = `Only the program's own files can be loaded, and these libraries from a CDN: ${packageNames}.`;
  return runtime.refuse(`Loading the script ${url}`, advice);
}
