// The wrong belief that each turn of a loop has its own `var`, as a rewrite of the syntax tree:
//
//   for (var i = 0; i < 3; i++) BODY
//
// becomes the following. The two `finally` blocks are there only if BODY assigns to `i`.
//
//   for (var i = 0; i < 3; i++) {
//     let i$turn = i;
//     try { let i = i$turn; try { BODY } finally { i$turn = i; } } finally { i = i$turn; }
//   }

/** @import { Seams } from '../../../../runtime/js/belief' */

/** @typedef {{type: string, start: number, end: number, [field: string]: unknown}} Node */

const { parse, stringify } = JSON;
const { isArray } = Array;
const { values } = Object;

/** @param {unknown} value @returns {value is Node} */
const isNode = (value) => typeof value === 'object' && value !== null && 'type' in value;
/** @param {unknown} field A node, a list of them, or neither. @returns {Node[]} */
const nodesOf = (field) => (isArray(field) ? field : [field]).filter(isNode);
/** @param {Node} node */
const childrenOf = (node) => values(node).flatMap(nodesOf);
/** @param {Node} node */
const isFunction = ({ type }) => type.includes('Function') || type === 'ClassBody';
/** @param {Node} node */
const isLoop = ({ type }) => /^(For|ForIn|ForOf|While|DoWhile)Statement$/.test(type);

/** The nodes that run as part of this one. A function is listed, but not its inside. @param {Node} node @returns {Node[]} */
const ownCode = (node) => (isFunction(node) ? [node] : [node, ...childrenOf(node).flatMap(ownCode)]);

/** @param {Node} node @returns {Node[]} */
const allCode = (node) => [node, ...childrenOf(node).flatMap(allCode)];

/** @param {Node} node */
const namesIn = (node) =>
  allCode(node).flatMap(({ type, name }) => (type === 'Identifier' ? [String(name)] : []));

/** The variables that a pattern stores into. @param {Node} pattern @returns {string[]} */
function targetsOf(pattern) {
  if (pattern.type === 'Identifier') return [String(pattern.name)];
  const { elements, properties, value, left, argument, declarations, id } = pattern;
  return [elements, properties, value, left, argument, declarations, id].flatMap(nodesOf).flatMap(targetsOf);
}

/** @param {Node} node */
function assignedBy(node) {
  const assigns = /^(AssignmentExpression|UpdateExpression|VariableDeclarator|For(In|Of)Statement)$/;
  return assigns.test(node.type) ? targetsOf(node) : [];
}

/** @param {Node} node @param {boolean} areVars */
function declaredBy(node, areVars) {
  return node.type === 'VariableDeclaration' && (node.kind === 'var') === areVars ? targetsOf(node) : [];
}

/** A last statement such as `i++` is to a `while` loop what the update is to a `for`. @param {Node} loop @param {Node[]} statements */
function endsWithUpdate(loop, statements) {
  const last = statements[statements.length - 1];
  if (loop.update || !isNode(loop.test) || last?.type !== 'ExpressionStatement') return false;
  const tested = namesIn(loop.test);
  const local = statements.flatMap((statement) => declaredBy(statement, false));
  const stepsCounter = nodesOf(last.expression)
    .flatMap(assignedBy)
    .some((name) => tested.includes(name));
  return stepsCounter && !namesIn(last).some((name) => local.includes(name));
}

/** @param {Node} body @param {string[]} names @param {string[]} assigned Those of them that the body changes. */
function withOwnCopies(body, names, assigned) {
  const { start, end } = body;
  /** @type {(type: string, fields: object) => Node} */
  const node = (type, fields) => ({ type, start, end: start, ...fields });
  const own = (/** @type {string} */ name) => node('Identifier', { name });
  const carrier = (/** @type {string} */ name) => own(`${name}$turn`);
  const block = (/** @type {Node[]} */ statements) => node('BlockStatement', { body: statements, end });

  /** @param {typeof own} inner @param {typeof own} outer @param {Node} inside */
  function copying(inner, outer, inside) {
    const declarations = names.map((name) =>
      node('VariableDeclarator', { id: inner(name), init: outer(name) }),
    );
    const copiesBack = assigned.map((name) =>
      node('ExpressionStatement', {
        expression: node('AssignmentExpression', { operator: '=', left: outer(name), right: inner(name) }),
      }),
    );
    return block([
      node('VariableDeclaration', { kind: 'let', declarations }),
      assigned.length > 0
        ? node('TryStatement', { block: inside, finalizer: block(copiesBack), end })
        : inside,
    ]);
  }
  return copying(carrier, own, copying(own, carrier, body));
}

/** @param {Node} loop @param {string[]} vars Those that are visible in it. */
function rewriteLoop(loop, vars) {
  const [written] = nodesOf(loop.body);
  const { start, end } = written;
  const statements = written.type === 'BlockStatement' ? nodesOf(written.body) : [written];
  const update = endsWithUpdate(loop, statements) ? statements.splice(-1) : [];
  const code = statements.flatMap(ownCode);

  // The loop's own vars are those that its head sets, and those that its body declares or counts with.
  const head = [loop.init, loop.test, loop.update, update].flatMap(nodesOf).flatMap(ownCode);
  const tested = nodesOf(loop.test).flatMap(namesIn);
  const ofLoop = [
    ...[loop, ...head].flatMap(assignedBy),
    ...code.flatMap((node) => declaredBy(node, true)),
    ...code.flatMap(assignedBy).filter((name) => tested.includes(name)),
  ];
  const captured = code.filter(isFunction).flatMap(namesIn);
  const names = ofLoop.filter(
    (name, index) => ofLoop.indexOf(name) === index && vars.includes(name) && captured.includes(name),
  );
  if (names.length === 0) return;

  const assigned = statements.flatMap(allCode).flatMap(assignedBy);
  const turn = withOwnCopies(
    { type: 'BlockStatement', start, end, body: statements },
    names,
    names.filter((name) => assigned.includes(name)),
  );
  loop.body = { type: 'BlockStatement', start, end, body: [turn, ...update] };
}

/** @param {Node} node @param {string[]} outerVars */
function rewrite(node, outerVars) {
  const children = childrenOf(node);
  const hidden = [
    ...nodesOf(node.params).flatMap(targetsOf),
    ...children.flatMap((child) => declaredBy(child, false)),
  ];
  const vars = outerVars.filter((name) => !hidden.includes(name));
  if (node.type === 'Program' || isFunction(node)) {
    vars.push(...children.flatMap(ownCode).flatMap((inside) => declaredBy(inside, true)));
  }
  for (const child of children) rewrite(child, vars);
  if (isLoop(node)) rewriteLoop(node, vars);
}

/** @param {Seams} seams */
export function varPerIteration(seams) {
  seams.rewriteTree = (json) => {
    if (!json.includes('"kind":"var"')) return json;
    const tree = parse(json);
    rewrite(tree, []);
    return stringify(tree);
  };
}
