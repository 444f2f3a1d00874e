// Drops the imports and exports that only types use. Nothing but their use tells them from the others.

import { make, statementsOf } from './nodes.js';
import { boundName, freeNamesOf, namesDeclaredBy } from './references.js';

/** @import { Context, Node } from './tree' */

/** `import A = N.B` may name a type. @param {Node[]} items @returns {Node[]} */
export function dropUnusedAliases(items) {
  if (!items.some(({ isAlias }) => isAlias)) return items;
  const usesOf = (/** @type {Node[]} */ body) =>
    freeNamesOf(make('Statements', { start: 0, end: 0 }, { body }));
  const used = usesOf(items.filter(({ isAlias }) => !isAlias));
  for (const alias of items.filter(({ isAlias }) => isAlias).reverse()) {
    if (used[boundName(alias)]) Object.assign(used, usesOf([alias]));
  }
  return items.filter((item) => !item.isAlias || used[boundName(item)]);
}

/** @param {Node} program @param {string[]} typeNames What it declares or imports as types alone. */
function dropExportedTypes(program, typeNames) {
  const values = namesDeclaredBy(program);
  /** @param {Node} node */
  const isType = ({ type, name }) =>
    type === 'Identifier' && typeNames.includes(name) && !values.includes(name);
  return statementsOf(program).filter((item) => {
    if (item.type === 'ExportNamedDeclaration' && !item.source) {
      item.specifiers = item.specifiers.filter(({ local }) => !isType(local));
    }
    return item.type !== 'ExportDefaultDeclaration' || !isType(/** @type {Node} */ (item.declaration));
  });
}

/**
 * `import {A} from 'a'; export {A};` becomes `export {A} from 'a'`, which may find nothing if A is a type.
 * @param {Node[]} body
 */
function passImportsOn(body) {
  const lists = body.filter(
    (item) => item.type === 'ExportNamedDeclaration' && !item.source && !item.declaration,
  );
  /** @type {Node[]} */
  const result = [];
  for (const item of body) {
    result.push(item);
    for (const { type, local, imported } of item.type === 'ImportDeclaration' ? item.specifiers : []) {
      for (const list of type === 'ImportSpecifier' ? lists : []) {
        const passed = list.specifiers.filter((each) => each.local.name === local.name);
        if (passed.length === 0) continue;
        list.specifiers = list.specifiers.filter((each) => !passed.includes(each));
        const specifiers = passed.map((each) => ({ ...each, local: imported }));
        result.push(make('ExportNamedDeclaration', list, { specifiers, source: item.source }));
      }
    }
  }
  return result;
}

/**
 * @param {Node} program Plain ESTree.
 * @param {string[]} typeNames
 * @param {Context} context
 * @returns {Node[]} Its statements.
 */
export function dropTypeImports(program, typeNames, { toolchain }) {
  const body = passImportsOn(dropExportedTypes(program, typeNames));
  if (!body.some(({ type }) => type === 'ImportDeclaration')) return body;
  const used = freeNamesOf(make('Program', program, { body }));
  return body.filter((item) => {
    if (item.type !== 'ImportDeclaration' || item.isBare) return true;
    item.specifiers = item.specifiers.filter(({ local }) => used[local.name]);
    return item.specifiers.length > 0 || toolchain === 'node';
  });
}
