// The libraries that the build has packed: see engine/cmake/library-packs.mjs.

import catalogue from './catalogue.json';

/**
 * @typedef {object} Package
 * @property {string} title What its frames and cards are called.
 * @property {number} oldest The first major version whose programs the packed one can be expected to run.
 * @property {boolean} [isProduction] It also has a development build, which behaves otherwise.
 * @property {boolean} [isForNode]
 */

/**
 * @typedef {object} Module
 * @property {string} pack
 * @property {string[]} [globals] What its build for a script tag defines.
 * @property {string} [globalAlsoHas] A module whose exports that build has too.
 * @property {string[]} [globalParts] Subpaths that it has as members.
 * @property {boolean} [hasFileForEachMember] As in "lodash/debounce".
 * @property {string[]} [lacksInNode] The functions that only its build for Node has, which is not the packed one.
 */

/** @type {Record<string, Package | undefined>} */
export const packages = Object.setPrototypeOf(catalogue.packages, null);
/** @type {Record<string, Module | undefined>} */
export const modules = Object.setPrototypeOf(catalogue.modules, null);

/** For a refusal. */
export const packageNames = Object.keys(packages).join(', ');
