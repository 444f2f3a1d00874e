// Words acorn's errors as V8 does.

import { findForeignCause } from './foreign-text.js';

/**
 * @typedef {object} Place Where the parser gave up.
 * @property {string} source
 * @property {string} before The line up to the error.
 * @property {string} after The rest of that line.
 * @property {string} token The one that the parser had reached.
 * @property {string} missing What a bracket that is still open lacks: "arguments", "substitution" or "".
 * @property {boolean} isStrict
 */

/** How much of the line, on each side of an error, is searched for its cause. */
const CONTEXT_LENGTH = 200;
const BAD_TOKEN = 'Invalid or unexpected token';
const BAD_TARGET = 'Invalid left-hand side in assignment';
const MISPLACED_AWAIT = 'await is only valid in async functions and the top level bodies of modules';
const MISPLACED_SUPER = "'super' keyword unexpected here";

/** @param {Place} place */
function badTarget({ before, after, token }) {
  if (/(\+\+|--)\s*$/.test(before)) return 'Invalid left-hand side expression in prefix operation';
  if (token === '++' || token === '--') return 'Invalid left-hand side expression in postfix operation';
  if (token === 'of' || token === 'in') return 'Invalid left-hand side in for-loop';
  return /^[^=]*([\]}]\s*=|\)\s*=>)/.test(after) && /[[({,:]\s*$/.test(before)
    ? 'Invalid destructuring assignment target'
    : BAD_TARGET;
}

/** @param {Place} place */
function badJump({ after }) {
  const [, keyword, label] = /^(\w+)[ \t]*([\w$]*)/.exec(after) ?? [];
  if (label) return `Undefined label '${label}'`;
  return keyword === 'break'
    ? 'Illegal break statement'
    : 'Illegal continue statement: no surrounding iteration statement';
}

const KEYWORD = new RegExp(
  '^(break|case|catch|class|const|continue|debugger|default|delete|do|else|export|extends|false|finally|for|' +
    'function|if|import|in|instanceof|new|null|return|super|switch|this|throw|true|try|typeof|var|void|while|with)$',
);

/** @param {Place} place */
function unexpected({ before, after, token, missing, isStrict }) {
  // V8 says that a parenthesis is missing from `f(await x)`, which would send a learner the wrong way.
  if (/\bawait\s+$/.test(before)) return MISPLACED_AWAIT;
  if (missing === 'arguments') return 'missing ) after argument list';
  if (missing === 'substitution') return 'Missing } in template expression';
  if (/\bconst\s+[\w$]+\s*$/.test(before) && /^\s*([;,}]|$)/.test(after)) {
    return 'Missing initializer in const declaration';
  }
  if (token === '(' && /\bfunction\s*\*?\s*$/.test(before))
    return 'Function statements require a function name';
  if (token === 'function' && /\)\s*$/.test(before) && /\b(if|while|for)\b/.test(before)) {
    return isStrict
      ? 'In strict mode code, functions can only be declared at top level or inside a block.'
      : 'In non-strict mode code, functions can only be declared at top level, inside a block, or as the body ' +
          'of an if statement.';
  }
  if (/^\*\*/.test(after) && /[-+!~]/.test(before)) {
    return (
      'Unary operator used immediately before exponentiation expression. Parenthesis must be used to ' +
      'disambiguate operator precedence'
    );
  }
  if (/(\)|\belse)\s*let\s+$/.test(before))
    return 'Lexical declaration cannot appear in a single-statement context';
  if (token === 'await') return 'Unexpected reserved word';
  if (token === '') return 'Unexpected end of input';
  if (/^["']/.test(token)) return 'Unexpected string';
  if (/^\.?\d/.test(token)) return 'Unexpected number';
  const isName = /^[A-Za-z_$#\u0080-\uffff]/.test(token) && !KEYWORD.test(token);
  return `Unexpected ${isName ? 'identifier' : 'token'} '${token}'`;
}

/** acorn's message, and V8's for the same mistake. @type {[RegExp, string | ((place: Place) => string)][]} */
const WORDINGS = [
  [/^Unexpected token$/, unexpected],
  [/^Unexpected keyword (.*)/, 'Unexpected token $1'],
  [
    /^(Unterminated (string|comment)|Unexpected character|Identifier directly after|Expected number)/,
    BAD_TOKEN,
  ],
  [/^Unterminated template/, 'Unexpected end of input'],
  [/^Unterminated regular expression/, 'Invalid regular expression: missing /'],
  [/^(Duplicate|Invalid) regular expression flag/, 'Invalid regular expression flags'],
  [
    /^Invalid number/,
    (at) => (/^0\d/.test(at.after) ? 'Octal literals are not allowed in strict mode.' : BAD_TOKEN),
  ],
  [/^Octal literal in strict/, 'Octal escape sequences are not allowed in strict mode.'],
  [
    /^Bad character escape/,
    (at) => `Invalid ${/x$/.test(at.before) ? 'hexadecimal' : 'Unicode'} escape sequence`,
  ],
  [/^'return' outside/, 'Illegal return statement'],
  [/^Unsyntactic/, badJump],
  [/^(Label '.*') is already declared/, '$1 has already been declared'],
  [/^(Assigning to|Binding) (rvalue|member expression)/, badTarget],
  [/^Optional chaining cannot appear in left/, BAD_TARGET],
  [/^Optional chaining cannot appear in the callee/, 'Invalid optional chain from new expression'],
  [/^Optional chaining cannot appear in the tag/, 'Invalid tagged template on optional chain'],
  [/^Logical expressions and coalesce/, unexpected],
  [/^Argument name clash/, 'Duplicate parameter name not allowed in this context'],
  [/^Shorthand property assignments/, 'Invalid shorthand property initializer'],
  [/^Complex binding patterns/, 'Missing initializer in destructuring declaration'],
  [
    /^Comma is not permitted after the rest/,
    (at) =>
      /^[^\]}]*\)/.test(at.after)
        ? 'Rest parameter must be last formal parameter'
        : 'Rest element must be last element',
  ],
  [/^Cannot use keyword 'await' outside/, MISPLACED_AWAIT],
  [/^Duplicate constructor/, 'A class may only have one constructor'],
  [/^Constructor can't have get/, 'Class constructor may not be an accessor'],
  [/^Constructor can't be an async/, 'Class constructor may not be an async method'],
  [/^(super\(\) call|'super' keyword) outside/, MISPLACED_SUPER],
  [/^'new.target' can only/, 'new.target expression is not allowed here'],
  [
    /^Cannot use 'arguments' in/,
    "'arguments' is not allowed in class field initializer or static initialization block",
  ],
  [/^'with' in strict/, 'Strict mode code may not include a with statement'],
  [/^Deleting local variable/, 'Delete of an unqualified identifier in strict mode.'],
  [/^(Binding|Assigning to) (eval|arguments) in strict/, 'Unexpected eval or arguments in strict mode'],
  [/^The keyword '(enum|await)' is reserved/, 'Unexpected reserved word'],
  [/^The keyword '.*' is reserved/, 'Unexpected strict mode reserved word'],
  [/^getter should have/, 'Getter must not have any formal parameters.'],
  [/^setter should have/, 'Setter must have exactly one formal parameter.'],
  [/^Redefinition of __proto__/, 'Duplicate __proto__ fields are not allowed in object literals'],
  [/^Missing catch or finally/, 'Missing catch or finally after try'],
  [/^Multiple default clauses/, 'More than one default clause in switch statement'],
  [
    /^'import' and 'export' may/,
    (at) =>
      at.token === 'import' ? 'Cannot use import statement outside a module' : "Unexpected token 'export'",
  ],
  [/^Export ('.*') is not defined/, 'Export $1 is not defined in module'],
  [/^Escape sequence in keyword/, 'Keyword must not contain escaped characters'],
  [/^Duplicate export ('.*')/, 'Duplicate export of $1'],
];

/** @param {string} source @param {number} offset Of an error. */
export function surroundingsOf(source, offset) {
  return {
    source,
    before: source.slice(Math.max(0, offset - CONTEXT_LENGTH), offset).replace(/^[\s\S]*[\r\n]/, ''),
    after: source.slice(offset, offset + CONTEXT_LENGTH).replace(/[\r\n][\s\S]*/, ''),
  };
}

/**
 * @param {string} message acorn's.
 * @param {Place} place
 */
export function explainSyntaxError(message, place) {
  const cause = findForeignCause(place);
  if (cause) return cause;
  for (const [acorns, v8s] of WORDINGS) {
    const match = acorns.exec(message);
    if (match) return typeof v8s === 'string' ? v8s.replace('$1', () => match[1] ?? '') : v8s(place);
  }
  return message;
}
