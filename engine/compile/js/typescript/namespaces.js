// A namespace's body, as a block that keeps its `var`s in: no function, so no frame.
//
//   namespace N { export let a = 1; export function f() { a++; } }
//   =>   { N.a = 1; function f() { N.a++; } N.f = f; }

import {
  assignment,
  declarationIn,
  generated,
  identifier,
  make,
  member,
  sequence,
  statement,
  statementsOf,
  variable,
} from './nodes.js';
import { boundName, forEachFreeName, namesOfAll, qualify } from './references.js';

/** @import { Node } from './tree' */

/** `namespace A.B {}` holds one exported namespace. @param {Node} namespace @returns {Node[]} */
export function itemsOf({ body }) {
  if (body.type === 'TSModuleBlock') return statementsOf(body);
  return [make('ExportNamedDeclaration', body, { declaration: body, specifiers: [] })];
}

/** Whether nothing is left of a statement once the types are gone. @param {Node} item @returns {boolean} */
export function isOnlyTypes(item) {
  const node = declarationIn(item);
  if (node.declare || node.importKind === 'type' || item.exportKind === 'type') return true;
  if (node.type === 'TSModuleDeclaration') return !node.body || itemsOf(node).every(isOnlyTypes);
  return /^TS(Interface|TypeAlias|NamespaceExport)Declaration$|^TSDeclareFunction$/.test(node.type);
}

/** @param {Node[]} merged The declarations that share a name. @returns {Node[]} What they export. */
export function exportsOf(merged) {
  const bodies = merged.filter(({ type }) => type === 'TSModuleDeclaration').map(itemsOf);
  return /** @type {Node[]} */ ([])
    .concat(...bodies)
    .filter((item) => (item.isExport || item !== declarationIn(item)) && !isOnlyTypes(item))
    .map(declarationIn);
}

/** What stands in a namespace for `export`. @param {Node} item @param {string} owner @returns {Node[]} */
function publish(item, owner) {
  const declaration = declarationIn(item);
  if (declaration === item) return [item];
  if (declaration.type === 'VariableDeclaration') {
    // Its names become free, and qualify() makes members of them.
    const stores = declaration.declarations
      .filter(({ init }) => init)
      .map((each) => assignment(each, each.id, /** @type {Node} */ (each.init)));
    if (stores.length === 0) return [];
    return [
      { ...statement(declaration, sequence(declaration, stores)), isGenerated: declaration.isGenerated },
    ];
  }
  const name = boundName(declaration);
  const at = { start: item.end, end: item.end };
  const target = member(at, identifier(at, owner), name);
  return [declaration, generated(statement(at, assignment(at, target, identifier(at, name))))];
}

/**
 * @param {Node} namespace
 * @param {Node[]} items Its statements as plain ESTree, still with `export`.
 * @param {string[]} members What this and its other declarations export.
 * @returns {Node[]}
 */
export function fillNamespace(namespace, items, members) {
  const { id } = namespace;
  let isShadowed = members.includes(id.name);
  const noteDeclared = (/** @type {string} */ name) => {
    isShadowed ||= name === id.name;
  };
  forEachFreeName(make('StaticBlock', namespace, { body: items }), () => {}, noteDeclared);
  const owner = isShadowed ? `%namespace${namespace.start}` : id.name;
  const body = /** @type {Node[]} */ ([]).concat(...items.map((item) => publish(item, owner)));
  const block = make('StaticBlock', namespace.body, { body });
  qualify(block, members, owner);
  if (!isShadowed) return [block];
  const alias = generated(variable(id, 'const', identifier(id, owner), identifier(id, id.name)));
  return [make('BlockStatement', namespace, { body: [alias, block] })];
}

/** @param {Node[]} merged */
export const memberNamesOf = (merged) => namesOfAll(exportsOf(merged));
