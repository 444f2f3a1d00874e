//   constructor(private a) { super(); }   =>   constructor(a) { super(), this.a = a; }

import {
  assignment,
  forEachChild,
  generated,
  identifier,
  make,
  member,
  replace,
  sequence,
  statement,
  statementsOf,
} from './nodes.js';
import { boundName } from './references.js';

/** @import { Node, Span } from './tree' */

/** @param {Node} node @param {(call: Node) => void} visit */
function forEachSuperCall(node, visit) {
  forEachChild(node, (child) => child.type === 'ClassBody' || forEachSuperCall(child, visit));
  if (node.type === 'CallExpression' && node.callee.type === 'Super') visit(node);
}

/** @param {Node} node A class. */
const constructorOf = (node) =>
  statementsOf(node.body).find(({ kind, value }) => kind === 'constructor' && Boolean(value?.body))?.value;

/** @param {Node} written A class as Babel read it. @param {Node} converted The same without its types. */
export function addParameterProperties(written, converted) {
  const properties = (constructorOf(written)?.params ?? [])
    .filter(({ type }) => type === 'TSParameterProperty')
    .map((at) => identifier(at, boundName(at.parameter)));
  if (properties.length === 0) return;
  const { body } = /** @type {Node} */ (constructorOf(converted));
  /** @param {Span} at */
  const self = (at) => make('ThisExpression', at);
  const stores = () =>
    properties.map((at) => assignment(at, member(at, self(at), at.name), identifier(at, at.name)));

  if (converted.superClass) {
    forEachSuperCall(body, (call) => replace(call, sequence(call, [{ ...call }, ...stores(), self(call)])));
  } else {
    const statements = statementsOf(body);
    const directives = statements.filter(({ directive }) => directive !== undefined).length;
    statements.splice(directives, 0, ...stores().map((store) => generated(statement(store, store))));
  }

  // They are also the first fields. That shows only in the order of the keys, so only beside other fields.
  const members = statementsOf(converted.body);
  if (members.some((each) => each.type === 'PropertyDefinition' && !each.static)) {
    members.unshift(...properties.map((key) => generated(make('PropertyDefinition', key, { key }))));
  }
}
