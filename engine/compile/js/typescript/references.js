// Which names a piece of plain ESTree declares, and which it takes from outside.

import { declarationIn, forEachChild, identifier, member, replace, statementsOf } from './nodes.js';

/** @import { Node } from './tree' */
/** @typedef {Record<string, boolean>} Names Each inherits those of the scope around it. */

/** @param {Node | null | undefined} node A pattern or a declaration. @returns {string[]} */
export function boundNames(node) {
  switch (node?.type) {
    case 'Identifier':
      return [node.name];
    case 'VariableDeclaration':
      return namesOfAll(node.declarations);
    case 'VariableDeclarator':
    case 'FunctionDeclaration':
    case 'ClassDeclaration':
    case 'TSEnumDeclaration':
    case 'TSModuleDeclaration':
    case 'TSImportEqualsDeclaration':
      return boundNames(node.id);
    case 'ArrayPattern':
      return namesOfAll(node.elements);
    case 'ObjectPattern':
      return namesOfAll(node.properties);
    case 'Property':
      return boundNames(node.value);
    case 'AssignmentPattern':
      return boundNames(node.left);
    case 'RestElement':
      return boundNames(node.argument);
    default:
      return [];
  }
}

/** @param {Node} node One that binds a single name. */
export const boundName = (node) => boundNames(node)[0] ?? '';

/** @param {(Node | null)[]} nodes @returns {string[]} */
export const namesOfAll = (nodes) => /** @type {string[]} */ ([]).concat(...nodes.map(boundNames));

/** @param {Node} node @param {string[]} names Gains its `var`s, outside inner functions. */
function collectVars(node, names) {
  if (node.type === 'VariableDeclaration' && node.kind === 'var') names.push(...boundNames(node));
  forEachChild(node, (child) => {
    if (/Statement$|^(Catch|Switch|VariableDeclaration|ExportNamed)/.test(child.type))
      collectVars(child, names);
  });
  return names;
}

/** What the scope that a node opens declares, leaving out imports. @param {Node} node @returns {string[]} */
export function namesDeclaredBy(node) {
  switch (node.type) {
    case 'Program':
    case 'StaticBlock':
      return collectVars(node, namesOfAll(statementsOf(node).map(declarationIn)));
    case 'BlockStatement':
      return namesOfAll(statementsOf(node));
    case 'SwitchStatement': {
      /** @type {string[]} */
      const names = [];
      for (const clause of node.cases) {
        forEachChild(clause, (child, key) => key === 'consequent' && names.push(...boundNames(child)));
      }
      return names;
    }
    case 'ForStatement':
    case 'ForInStatement':
    case 'ForOfStatement': {
      const head = node.init ?? node.left;
      return head?.type === 'VariableDeclaration' ? boundNames(head) : [];
    }
    case 'CatchClause':
      return boundNames(node.param);
    case 'ClassExpression':
      return boundNames(node.id);
    case 'ArrowFunctionExpression':
    case 'FunctionDeclaration':
    case 'FunctionExpression':
      return collectVars(node.body, namesOfAll([node.id, ...node.params]));
    default:
      return [];
  }
}

/** @param {Node} parent @param {string} key */
function isPlainName(parent, key) {
  if (key === 'key' || key === 'property') return !parent.computed;
  return key === 'label' || key === 'meta' || key === 'exported';
}

/**
 * Visits each use of a name that `root` does not declare.
 * @param {Node} root
 * @param {(use: Node) => void} visit
 * @param {(name: string) => void} [noteDeclared]
 */
export function forEachFreeName(root, visit, noteDeclared) {
  /** @param {Node} node @param {Names} outer */
  function walk(node, outer) {
    if (node.type === 'Identifier') {
      if (!outer[node.name]) visit(node);
      return;
    }
    if (node.type === 'ImportDeclaration' || (node.type === 'ExportNamedDeclaration' && node.source)) return;
    const declared = namesDeclaredBy(node);
    /** @type {Names} */
    const names = declared.length > 0 ? Object.create(outer) : outer;
    for (const name of declared) {
      names[name] = true;
      noteDeclared?.(name);
    }
    forEachChild(node, (child, key) => isPlainName(node, key) || walk(child, names));
  }
  walk(root, Object.create(null));
}

/** @param {Node} root @returns {Names} */
export function freeNamesOf(root) {
  /** @type {Names} */
  const names = Object.create(null);
  forEachFreeName(root, (use) => {
    names[use.name] = true;
  });
  return names;
}

/**
 * Inside an enum or a namespace, a member's bare name means `owner.name`.
 * @param {Node} root
 * @param {string[]} members
 * @param {string} owner
 */
export function qualify(root, members, owner) {
  forEachFreeName(root, (use) => {
    if (members.includes(use.name)) replace(use, member(use, identifier(use, owner), use.name));
  });
}
