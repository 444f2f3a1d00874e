// An enum's members, stored with no function around them, so that they make no frame.
//
//   enum E { A, B = 'b', C = f() }   =>   E[E['A'] = 0] = 'A'; E['B'] = 'b';
//                                         typeof (E['C'] = f()) === 'string' || (E[E['C']] = 'C');

import { assignment, either, element, generated, identifier, make, statement, string } from './nodes.js';
import { freeNamesOf, qualify } from './references.js';

/** @import { Node } from './tree' */

/** @param {Node} entry */
const nameOf = ({ id }) => (id.type === 'Identifier' ? id.name : String(id.value));

/** @param {Node[]} declarations Of one enum. */
const memberNames = (declarations) =>
  /** @type {string[]} */ ([]).concat(...declarations.map(({ members }) => members.map(nameOf)));

/** @param {Node} entry @param {string} owner @param {Node} value @param {boolean} isNumber */
function store(entry, owner, value, isNumber) {
  const name = () => string(entry, nameOf(entry));
  /** @param {Node} key */
  const slot = (key) => element(entry, identifier(entry, owner), key);
  const forward = assignment(entry, slot(name()), value);
  if (isNumber) return assignment(entry, slot(forward), name());
  if (value.string !== undefined) return forward;
  const type = make('UnaryExpression', entry, { operator: 'typeof', argument: forward });
  const right = string(entry, 'string');
  const isString = make('BinaryExpression', entry, { operator: '===', left: type, right });
  return either(entry, isString, assignment(entry, slot(slot(name())), name()));
}

/** @param {Node} entry @param {Node | undefined} previous @param {string} owner */
function countOn(entry, previous, owner) {
  if (!previous) return make('Literal', entry, { number: '0' });
  const left = element(entry, identifier(entry, owner), string(entry, nameOf(previous)));
  return make('BinaryExpression', entry, {
    operator: '+',
    left,
    right: make('Literal', entry, { number: '1' }),
  });
}

/**
 * @param {Node} declaration
 * @param {Node[]} merged All declarations of this enum.
 * @param {(node: Node) => Node} convert
 * @returns {{statements: Node[], standsAlone: boolean}} Whether it needs nothing from outside.
 */
export function fillEnum(declaration, merged, convert) {
  const owner = declaration.id.name;
  const names = memberNames(merged.filter(({ type }) => type === declaration.type));
  let standsAlone = merged.length === 1;
  const statements = declaration.members.map((entry, index) => {
    const { initializer } = entry;
    const value = initializer ? convert(initializer) : countOn(entry, declaration.members[index - 1], owner);
    if (initializer) {
      qualify(value, names, owner);
      standsAlone &&= Object.keys(freeNamesOf(value)).every((name) => name === owner);
    }
    return generated(
      statement(entry, store(entry, owner, value, !initializer || value.number !== undefined)),
    );
  });
  return { statements, standsAlone };
}
