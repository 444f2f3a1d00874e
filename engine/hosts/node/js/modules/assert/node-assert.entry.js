// The `assert` module.
/** @import { Callable } from '../../types' */
import host from 'given:host';
import shapes from 'real:node/more';
import { codedError, invalidArgument } from '../../errors.js';
import { asFields, exportApis } from '../../members.js';
import { AssertionError, fail } from './assertion-error.js';
import { isDeepEqual, isLooselyEqual } from './equality.js';
import { checksOfThrowing } from './thrown.js';

const { runtime } = host;
const { inspect } = runtime.library;

/** @param {string} operator @param {(actual: unknown, expected: unknown) => boolean} holds @returns {Callable} */
const comparing = (operator, holds) =>
  function (actual, expected, message) {
    if (arguments.length < 2)
      throw codedError(
        TypeError,
        'ERR_MISSING_ARGS',
        'The "actual" and "expected" arguments must be specified',
      );
    if (!holds(actual, expected)) fail({ actual, expected, operator, message });
  };

/** @param {string} operator @param {boolean} mustMatch @returns {Callable} */
const matching = (operator, mustMatch) => (text, pattern, message) => {
  if (!(pattern instanceof RegExp))
    throw invalidArgument(runtime, 'regexp', 'an instance of RegExp', pattern);
  if (typeof text === 'string' && pattern.test(text) === mustMatch) return;
  const usual =
    typeof text === 'string'
      ? `The input ${mustMatch ? 'did not match' : 'was expected to not match'} the regular expression ${inspect(pattern)}. Input:\n\n${inspect(text)}\n`
      : `The "string" argument must be of type string. Received type ${typeof text} (${inspect(text)})`;
  fail({ actual: text, expected: pattern, operator, message }, usual);
};

/** @type {Callable} */
function ok(...args) {
  const [actual, message] = args;
  if (actual) return;
  const [call] = runtime.sourceAt(runtime.site()).split('\n');
  const usual =
    args.length === 0
      ? 'No value argument passed to `assert.ok()`'
      : `The expression evaluated to a falsy value:\n\n  ${call}\n`;
  fail({ actual, expected: true, operator: '==', message }, usual);
}

const CHECKS = exportApis(runtime, 'assert.', {
  ok,
  fail: (message) => fail({ operator: 'fail', message }, 'Failed'),
  equal: comparing('==', isLooselyEqual),
  notEqual: comparing('!=', (actual, expected) => !isLooselyEqual(actual, expected)),
  strictEqual: comparing('strictEqual', Object.is),
  notStrictEqual: comparing('notStrictEqual', (actual, expected) => !Object.is(actual, expected)),
  deepEqual: comparing('deepEqual', (actual, expected) => isDeepEqual(actual, expected, false)),
  notDeepEqual: comparing('notDeepEqual', (actual, expected) => !isDeepEqual(actual, expected, false)),
  deepStrictEqual: comparing('deepStrictEqual', (actual, expected) => isDeepEqual(actual, expected, true)),
  notDeepStrictEqual: comparing(
    'notDeepStrictEqual',
    (actual, expected) => !isDeepEqual(actual, expected, true),
  ),
  match: matching('match', true),
  doesNotMatch: matching('doesNotMatch', false),
  ifError(actual) {
    if (actual === null || actual === undefined) return;
    const { message, constructor } = asFields(actual);
    const shown = typeof message === 'string' ? message || constructor.name : inspect(actual);
    fail({
      actual,
      expected: null,
      operator: 'ifError',
      message: `ifError got unwanted exception: ${shown}`,
    });
  },
  ...checksOfThrowing,
});

export default function assertions() {
  runtime.surface.addShapes(shapes);
  const strict = Object.assign(runtime.api('assert', ok), CHECKS, {
    AssertionError,
    equal: CHECKS.strictEqual,
    notEqual: CHECKS.notStrictEqual,
    deepEqual: CHECKS.deepStrictEqual,
    notDeepEqual: CHECKS.notDeepStrictEqual,
  });
  const assert = Object.assign(runtime.api('assert', ok), CHECKS, { AssertionError, strict });
  Object.assign(strict, { strict });
  return { modules: { assert: () => assert, 'assert/strict': () => strict }, isDeepEqual };
}
