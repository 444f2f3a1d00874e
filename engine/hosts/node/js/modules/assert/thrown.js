// assert.throws, assert.rejects and their opposites.
/** @import { Callable, LearnerObject } from '../../types' */
import host from 'given:host';
import { codedError, describeReceived, invalidArgument, requireFunction } from '../../errors.js';
import { revealing } from '../awaiting.js';
import { fail } from './assertion-error.js';
import { isDeepEqual } from './equality.js';
import { asFields } from '../../members.js';

/** @typedef {{error: unknown} | undefined} Outcome */

const { runtime } = host;
const { inspect } = runtime.library;

/** What Node calls the chosen fields of an error, in a message. */
class Comparison {}
Object.defineProperty(Comparison, 'name', { value: 'Comparison' });

/** @param {unknown} fn @returns {Outcome} */
function outcomeOfCall(fn) {
  requireFunction(runtime, fn, 'fn');
  try {
    return void fn();
  } catch (error) {
    return { error };
  }
}

/** @param {unknown} given @returns {Promise<Outcome>} */
async function outcomeOfPromise(given) {
  const promise = typeof given === 'function' ? given() : given;
  if (typeof asFields(promise).then !== 'function') {
    if (typeof given !== 'function')
      throw invalidArgument(runtime, 'promiseFn', 'of type function or an instance of Promise', given);
    const message = `Expected instance of Promise to be returned from the "promiseFn" function but got ${describeReceived(runtime, promise)}.`;
    throw codedError(TypeError, 'ERR_INVALID_RETURN_VALUE', message);
  }
  try {
    return void (await promise);
  } catch (error) {
    return { error };
  }
}

/** @param {unknown} error @param {Callable} expected @returns {string | undefined} What is wrong. */
function checkWithFunction(error, expected) {
  if (expected.prototype !== undefined && error instanceof expected) return undefined;
  if (Object.prototype.isPrototypeOf.call(Error, expected)) {
    const received =
      error instanceof Error
        ? `"${error.constructor.name}"${error.message && `\n\nError message:\n\n${error.message}`}`
        : `"${inspect(error, { depth: -1 })}"`;
    return `The error is expected to be an instance of "${expected.name}". Received ${received}`;
  }
  const result = runtime.apply(expected, {}, [error]);
  if (result === true) return undefined;
  const caught = error instanceof Error ? `\n\nCaught error:\n\n${error}` : '';
  return `The ${expected.name && `"${expected.name}" `}validation function is expected to return "true". Received ${inspect(result)}${caught}`;
}

/** @param {unknown} error @param {unknown} expected @returns {string | undefined} What is wrong. */
function checkWhole(error, expected) {
  if (!(expected instanceof RegExp)) return checkWithFunction(error, /** @type {Callable} */ (expected));
  if (expected.test(String(error))) return undefined;
  return `The input did not match the regular expression ${inspect(expected)}. Input:\n\n${inspect(String(error))}\n`;
}

/** @param {LearnerObject} error @param {LearnerObject} expected @param {LearnerObject} about */
function checkFields(error, expected, about) {
  const keys = [...Object.keys(expected), ...(expected instanceof Error ? ['name', 'message'] : [])];
  /** @type {LearnerObject[]} */
  const [found, wanted] = [asFields(new Comparison()), asFields(new Comparison())];
  for (const key of keys) {
    const [value, pattern] = [error[key], expected[key]];
    if (key in error) found[key] = value;
    wanted[key] =
      typeof value === 'string' && pattern instanceof RegExp && pattern.test(value) ? value : pattern;
  }
  if (isDeepEqual(found, wanted, true)) return;
  if (about.message) fail(about);
  fail({ actual: found, expected: wanted, operator: 'deepStrictEqual' }, undefined, {
    actual: error,
    expected,
    operator: about.operator,
  });
}

/** @param {unknown[]} args @returns {[expected: unknown, message: unknown]} */
const expectationOf = ([expected, message]) =>
  typeof expected === 'string' ? [undefined, expected] : [expected, message];

/** @param {string} operator @param {string} noun @param {Outcome} outcome @param {unknown[]} args */
function expectError(operator, noun, outcome, args) {
  const [expected, message] = expectationOf(args);
  if (!outcome) {
    const { name } = asFields(expected);
    fail({
      expected,
      operator,
      message: `Missing expected ${noun}${name ? ` (${name})` : ''}${message ? `: ${message}` : '.'}`,
    });
  }
  const about = { actual: outcome.error, expected, operator, message };
  if (!expected) return;
  if (typeof expected !== 'function' && !(expected instanceof RegExp))
    return checkFields(asFields(outcome.error), asFields(expected), about);
  const complaint = checkWhole(outcome.error, expected);
  if (complaint) fail(about, complaint);
}

/** @type {typeof expectError} */
function expectNoError(operator, noun, outcome, args) {
  if (!outcome) return;
  const [expected, message] = expectationOf(args);
  const { error } = outcome;
  if (expected && checkWhole(error, expected)) throw error;
  const text = `Got unwanted ${noun}${message ? `: ${message}` : '.'}\nActual message: "${asFields(error).message}"`;
  fail({ actual: error, expected, operator, message: text });
}

/** @type {Record<string, Callable>} */
export const checksOfThrowing = {
  throws: (fn, ...args) => expectError('throws', 'exception', outcomeOfCall(fn), args),
  doesNotThrow: (fn, ...args) => expectNoError('doesNotThrow', 'exception', outcomeOfCall(fn), args),
  rejects: revealing('assert.rejects', async (given, ...args) =>
    expectError('rejects', 'rejection', await outcomeOfPromise(given), args),
  ),
  doesNotReject: revealing('assert.doesNotReject', async (given, ...args) =>
    expectNoError('doesNotReject', 'rejection', await outcomeOfPromise(given), args),
  ),
};
