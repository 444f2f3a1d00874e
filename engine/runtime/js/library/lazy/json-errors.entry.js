// Duktape says only that JSON is bad. These go over it again, to say what V8 says.

import { connect, isArray, runtime } from '../kit.js';
import { isObject } from '../operations.js';

/** @import { LearnerObject } from '../../values' */

/** How many characters V8 quotes on each side of an unexpected one. */
const CONTEXT = 10;

/** Reads JSON only to find its first mistake, which it throws. */
class Checker {
  /** @param {string} text */
  constructor(text) {
    this.text = text;
    this.at = 0;
  }

  /** Moves past what matches here. @param {RegExp} pattern A sticky one. */
  skip(pattern) {
    pattern.lastIndex = this.at;
    const isThere = pattern.test(this.text);
    if (isThere) this.at = pattern.lastIndex;
    return isThere;
  }

  /** @param {string} mark */
  takes(mark) {
    this.skip(/[ \t\n\r]*/y);
    const isThere = this.text[this.at] === mark;
    if (isThere) this.at++;
    return isThere;
  }

  /** @param {string} problem @returns {never} */
  fail(problem, place = 'in JSON') {
    const lines = this.text.slice(0, this.at).split(/\r\n?|\n/);
    const where = ` (line ${lines.length} column ${lines[lines.length - 1].length + 1})`;
    throw new SyntaxError(`${problem} ${place} at position ${this.at}${where}`);
  }

  /** @returns {never} */
  failUnexpected() {
    const { text, at } = this;
    if (at >= text.length) throw new SyntaxError('Unexpected end of JSON input');
    if (text[at] === '"') this.fail('Unexpected string');
    if (/[\d-]/.test(text[at])) this.fail('Unexpected number');
    if (/^(undefined|NaN|Infinity|\[object Object\])$/.test(text))
      throw new SyntaxError(`"${text}" is not valid JSON`);
    let quoted = `"${text}"`;
    if (text.length > 2 * CONTEXT) {
      const before = at < CONTEXT ? '' : '...';
      const after = at < text.length - CONTEXT ? '...' : '';
      quoted = `${before}"${text.slice(Math.max(at - CONTEXT, 0), at + CONTEXT)}"${after}`;
    }
    throw new SyntaxError(`Unexpected token '${text[at]}', ${quoted} is not valid JSON`);
  }

  checkString() {
    this.skip(/(?:[ !#-[\]-\uffff]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*/y);
    if (this.skip(/"/y)) return;
    if (this.at >= this.text.length) this.fail('Unterminated string');
    if (!this.skip(/\\/y)) this.fail('Bad control character in string literal');
    if (this.at >= this.text.length) this.failUnexpected();
    this.fail(this.skip(/u[\da-fA-F]*/y) ? 'Bad Unicode escape' : 'Bad escaped character');
  }

  checkNumber() {
    this.skip(/-/y);
    if (!this.skip(/0|[1-9]\d*/y)) this.fail('No number after minus sign');
    if (/\d/.test(this.text[this.at])) this.failUnexpected();
    if (this.skip(/\./y) && !this.skip(/\d+/y)) this.fail('Unterminated fractional number');
    if (this.skip(/e[+-]?/iy) && !this.skip(/\d+/y)) this.fail('Exponent part is missing a number');
  }

  checkObject() {
    if (this.takes('}')) return;
    let isFirst = true;
    do {
      if (!this.takes('"'))
        this.fail(isFirst ? "Expected property name or '}'" : 'Expected double-quoted property name');
      this.checkString();
      if (!this.takes(':')) this.fail("Expected ':' after property name");
      this.checkValue();
      isFirst = false;
    } while (this.takes(','));
    if (!this.takes('}')) this.fail("Expected ',' or '}' after property value");
  }

  checkArray() {
    if (this.takes(']')) return;
    do this.checkValue();
    while (this.takes(','));
    if (!this.takes(']')) this.fail("Expected ',' or ']' after array element");
  }

  checkWord() {
    const word =
      ['true', 'false', 'null'].find((known) => known[0] === this.text[this.at]) ?? this.failUnexpected();
    for (let at = 0; at < word.length; at++, this.at++)
      if (this.text[this.at] !== word[at]) this.failUnexpected();
  }

  checkValue() {
    if (this.takes('{')) this.checkObject();
    else if (this.takes('[')) this.checkArray();
    else if (this.takes('"')) this.checkString();
    else if (/[\d-]/.test(this.text[this.at])) this.checkNumber();
    else this.checkWord();
  }
}

/** Throws V8's SyntaxError, if the text has a mistake. @param {string} text */
function checkSyntax(text) {
  const checker = new Checker(text);
  checker.checkValue();
  checker.skip(/[ \t\n\r]*/y);
  if (checker.at < text.length) checker.fail('Unexpected non-whitespace character', 'after JSON');
}

/** @typedef {{label: string, value: LearnerObject}} Link */

/**
 * @param {Link[]} path
 * @returns {Link[] | undefined} From an object round to the same one.
 */
function findCycle(path) {
  const { value } = path[path.length - 1];
  const first = path.findIndex((link) => link.value === value);
  if (first < path.length - 1) return path.slice(first);
  for (const key of Object.keys(value)) {
    const label = isArray(value) ? `index ${key}` : `property '${key}'`;
    const item = value[key];
    const cycle = isObject(item) && !item.toJSON && findCycle([...path, { label, value: item }]);
    if (cycle) return cycle;
  }
  return undefined;
}

/** @param {unknown} value */
function cycleError(value) {
  const lines = ['Converting circular structure to JSON'];
  const cycle = isObject(value) && findCycle([{ label: '', value }]);
  if (cycle) {
    /** @param {Link} link */
    const objectOf = (link) => `object with constructor '${link.value.constructor?.name ?? 'Object'}'`;
    const between = cycle.slice(1, -1).map((link) => `|     ${link.label} -> ${objectOf(link)}`);
    if (between.length > 3) between.splice(2, between.length - 3, '|     ...');
    lines.push(
      `--> starting at ${objectOf(cycle[0])}`,
      ...between,
      `--- ${cycle[cycle.length - 1].label} closes the circle`,
    );
  }
  return new TypeError(lines.join('\n    '));
}

/** @param {import('../../runtime').Runtime} runtime */
export default function jsonErrors(runtime) {
  connect(runtime);
  return { checkSyntax, cycleError };
}
