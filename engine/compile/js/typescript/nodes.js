// Makes ESTree nodes. Each takes the place in the learner's text that it stands for.

import { portable } from '../literals.js';

/** @import { Node, Span } from './tree' */

/** @param {string} type @param {Span} at @param {object} [fields] */
export function make(type, at, fields) {
  return /** @type {Node} */ (Object.assign({ type, start: at.start, end: at.end }, fields));
}

/** @param {Node} block A program, a block or a class's body. */
export const statementsOf = (block) => /** @type {Node[]} */ (/** @type {unknown} */ (block.body));

/** @param {Span} at @param {string} name One that starts with % is hidden from the learner. */
export const identifier = (at, name) => make('Identifier', at, { name });

/** @param {Span} at @param {string} text */
export const string = (at, text) => make('Literal', at, { string: portable(text) });

/** @param {Span} at @param {string} keyword */
export const keywordLiteral = (at, keyword) => make('Literal', at, { keyword });

/** @param {Span} at @param {Node[]} [properties] */
export const objectOf = (at, properties = []) => make('ObjectExpression', at, { properties });

/** @param {Span} at @param {Node} key @param {Node} value */
export const property = (at, key, value) => make('Property', at, { key, value, kind: 'init' });

/** @param {Span} at @param {Node} object @param {string} name */
export const member = (at, object, name) =>
  make('MemberExpression', at, { object, property: identifier(at, name) });

/** @param {Span} at @param {Node} object @param {Node} key */
export const element = (at, object, key) =>
  make('MemberExpression', at, { object, property: key, computed: true });

/** @param {Span} at @param {string} path Such as "React.createElement". */
export function dotted(at, path) {
  const [first = '', ...rest] = path.split('.');
  return rest.reduce((object, name) => member(at, object, name), identifier(at, first));
}

/** @param {Span} at @param {Node} callee @param {Node[]} values */
export const call = (at, callee, values) => make('CallExpression', at, { callee, arguments: values });

/** @param {Span} at @param {Node} left @param {Node} right */
export const assignment = (at, left, right) =>
  make('AssignmentExpression', at, { operator: '=', left, right });

/** @param {Span} at @param {Node} left @param {Node} right */
export const either = (at, left, right) => make('LogicalExpression', at, { operator: '||', left, right });

/** @param {Span} at @param {Node[]} expressions */
export const sequence = (at, expressions) => make('SequenceExpression', at, { expressions });

/** @param {Span} at @param {Node} expression */
export const statement = (at, expression) => make('ExpressionStatement', at, { expression });

/** @param {Span} at @param {string} kind @param {Node} id @param {Node} init */
export const variable = (at, kind, id, init) =>
  make('VariableDeclaration', at, { kind, declarations: [make('VariableDeclarator', at, { id, init })] });

/** @param {Node} declaration */
export const exported = (declaration) =>
  make('ExportNamedDeclaration', declaration, { declaration, specifiers: [] });

/** Marks a statement or a field as making no step. @param {Node} node */
export function generated(node) {
  node.isGenerated = true;
  return node;
}

/** Changes a node where it stands. @param {Node} node @param {Node} replacement */
export function replace(node, replacement) {
  for (const key of Object.keys(node)) Reflect.deleteProperty(node, key);
  Object.assign(node, replacement);
}

/** @param {Node} node @param {(child: Node, key: string) => void} visit */
export function forEachChild(node, visit) {
  const fields = /** @type {Record<string, Node | (Node | null)[] | null>} */ (/** @type {unknown} */ (node));
  for (const key in fields) {
    const value = fields[key];
    if (typeof value !== 'object' || value === null) continue;
    for (const child of Array.isArray(value) ? value : [value]) if (child?.type) visit(child, key);
  }
}

/** A statement's own declaration, whether or not it is exported. @param {Node} item */
export const declarationIn = (item) =>
  item.declaration && /Declar/.test(item.declaration.type) ? item.declaration : item;
