// What a program gets under a package's name or address. Only a program that uses one loads this.

import { findPackage, findScript } from './find.js';
import { findMain, packageAround } from './own-packages.js';
import { addImportMap, importInPage } from './page-imports.js';

/**
 * @typedef {object} LibraryHost
 * @property {import('../web-idl.js').Runtime} runtime
 * @property {boolean} isNode
 * @property {(file: string) => string | undefined} readFile One of the program's own.
 * @property {(specifier: string) => unknown} builtin One of Node's modules. A page refuses it.
 * @property {(specifier: string) => boolean} [isBuiltin]
 * @property {(specifier: string) => unknown} [require] The program's, with which Express loads a view engine.
 */

const libraries = { addImportMap, findMain, findPackage, findScript, importInPage, packageAround };

/** @typedef {typeof libraries} Libraries */

export default () => libraries;
