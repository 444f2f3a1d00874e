// The messages of failed comparisons, as Node 24 words them when it prints to no terminal.
import host from 'given:host';
import { diffArrays } from 'diff';
import { asFields } from '../../members.js';
import { isObject } from './equality.js';

const { library } = host.runtime;

const SHORT_PAIR = 12;
const COLUMNS = 80;
const SHOWN_EQUAL_LINES = 5;
const LEGEND = '+ actual - expected';

/** @param {unknown} value */
const show = (value) =>
  library.inspect(value, {
    compact: false,
    customInspect: false,
    depth: 1000,
    maxArrayLength: Infinity,
    sorted: true,
  });

/** Its stack would always differ. @param {unknown} value @param {unknown} other */
function withoutStack(value, other) {
  if (!(value instanceof Error && other instanceof Error)) return value;
  const copy = Object.assign(new Error(value.message), value);
  return Object.setPrototypeOf(
    Object.defineProperty(copy, 'stack', { value: undefined }),
    Object.getPrototypeOf(value),
  );
}

/** @param {unknown} actual @param {unknown} expected */
function compareLines(actual, expected) {
  const [first, second] = [show(actual), show(expected)];
  const quotes = [actual, expected].filter((value) => typeof value === 'string').length * 2;
  if (first.length + second.length - quotes <= SHORT_PAIR && (actual !== 0 || expected !== 0))
    return `\n${first} !== ${second}`;
  const at = first.split('').findIndex((letter, index) => letter !== second[index]);
  const pointer = at >= 3 && first.length + second.length <= COLUMNS ? `\n${' '.repeat(at + 2)}^` : '';
  return `${LEGEND}\n\n+ ${first}\n- ${second}${pointer}`;
}

/** @param {string[]} actual @param {string[]} expected */
function diffOf(actual, expected) {
  const bare = (/** @type {string} */ line) => line.replace(/,$/, '');
  const changes = diffArrays(actual, expected, {
    comparator: (first, second) => bare(first) === bare(second),
  });
  let isShortened = false;
  const lines = changes.flatMap(({ value, added, removed }, at) => {
    const marked = value.map((line) => `${removed ? '+' : added ? '-' : ' '} ${line}`);
    if (added || removed) return marked;
    if (at === changes.length - 1) return marked.slice(0, SHOWN_EQUAL_LINES);
    if (marked.length < SHOWN_EQUAL_LINES + 3) return marked;
    isShortened = true;
    return [...marked.slice(0, SHOWN_EQUAL_LINES), '...', marked[marked.length - 1]];
  });
  return `${LEGEND}${isShortened ? '\n... Skipped lines' : ''}\n\n${lines.join('\n')}`;
}

/** @param {unknown} actual @param {unknown} expected @param {string} operator @param {unknown} [heading] */
function describeDifference(actual, expected, operator, heading) {
  const [first, second] = [show(actual), show(expected)];
  const areReferences =
    [actual, expected].every(isObject) || [actual, expected].every((value) => typeof value === 'function');
  const usual =
    operator === 'deepStrictEqual'
      ? 'Expected values to be strictly deep-equal:'
      : areReferences
        ? 'Expected "actual" to be reference-equal to "expected":'
        : 'Expected values to be strictly equal:';
  if (!(first + second).includes('\n') && !(isObject(actual) && isObject(expected)))
    return `${heading || usual}\n${compareLines(actual, expected)}\n`;
  if (first === second)
    return `${heading || 'Values have same structure but are not reference-equal:'}\n\n${first}\n`;
  return `${heading || usual}\n${diffOf(first.split('\n'), second.split('\n'))}\n`;
}

/** @param {unknown} actual @param {string} operator */
function describeSameness(actual, operator) {
  const shown = show(actual);
  const heading =
    operator === 'notDeepStrictEqual'
      ? 'Expected "actual" not to be strictly deep-equal to:'
      : asFields(actual) === actual
        ? 'Expected "actual" not to be reference-equal to "expected":'
        : 'Expected "actual" to be strictly unequal to:';
  return shown.includes('\n')
    ? `${heading}\n\n${shown}\n`
    : `${heading}${shown.length > 5 ? '\n\n' : ' '}${shown}`;
}

/** @param {import('../../types').LearnerObject} options Of an AssertionError. */
export function messageOf({ actual: given, expected: wanted, operator, message }) {
  const [actual, expected] = [withoutStack(given, wanted), withoutStack(wanted, given)];
  if (operator === 'strictEqual' || operator === 'deepStrictEqual')
    return describeDifference(actual, expected, operator, message);
  if (message !== undefined && message !== null) return String(message);
  if (operator === 'notStrictEqual' || operator === 'notDeepStrictEqual')
    return describeSameness(actual, operator);
  const [first, second] = [show(actual), show(expected)];
  if (operator === 'deepEqual')
    return `Expected values to be loosely deep-equal:\n\n${first}\n\nshould loosely deep-equal\n\n${second}`;
  if (operator !== 'notDeepEqual') return `${first} ${operator} ${second}`;
  if (first === second) return `Expected "actual" not to be loosely deep-equal to:\n\n${first}`;
  return `Expected values not to be loosely deep-equal:\n\n${first}\n\nshould not loosely deep-equal\n\n${second}`;
}
