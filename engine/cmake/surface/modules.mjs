// The "real:" modules, which tell a bundle what the real engines have. Each holds only what the bundle's own code
// names, so no list is kept by hand. hosts/common/js/surface/surface.d.ts describes them.

import { shapesFor } from './shapes.mjs';
import { signaturesFor } from './signatures.mjs';

export const REAL_MODULE = /^real:/;

/**
 * @param {string} specifier
 * @param {Set<string>} words Every name in the bundle's code.
 * @param {string} cacheFolder
 * @returns {Promise<{ data: object, inputs: string[] }>}
 */
export function realModule(specifier, words, cacheFolder) {
  const [engine, part] = specifier.replace(REAL_MODULE, '').split('/');
  return engine === 'idl' ? signaturesFor(words, cacheFolder) : shapesFor(engine, part, words);
}
