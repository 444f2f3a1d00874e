// What TypeScript's ES5 form of `async` calls, for Node's own code. Its usual helpers take other numbers of
// microtasks than the standard does. These take the same, and their promises and jobs are drawn quietly.
/** @import { Callable, LearnerObject } from '../types' */
import host from 'given:host';
import { asFields } from '../members.js';

/** @typedef {'next' | 'throw' | 'return'} Mode */
/** @typedef {Record<Mode, (value: unknown) => {value: unknown, done: boolean}>} Steps */
/** @typedef {Partial<Record<Mode, Callable>>} AsyncSteps */

const { runtime } = host;
const { promises } = runtime;
const OWN_VERBS = runtime.hiddenKey('ownVerbs');

/** Returned from an async generator in place of a bare `return`, which TypeScript would await. */
export const AT_ONCE = {};

/** @param {unknown} value @param {(mode: Mode, value: unknown) => void} resume */
function awaitThen(value, resume) {
  promises.reactQuietly(
    promises.coerce(value),
    (result) => resume('next', result),
    (error) => resume('throw', error),
  );
}

/** @type {(self: unknown, args: unknown[] | undefined, unused: unknown, body: Callable) => Promise<unknown>} */
export function __awaiter(self, args, _unused, body) {
  const promise = promises.createHidden();
  const steps = /** @type {Steps} */ (runtime.apply(body, self, args ?? []));
  /** @param {Mode} mode @param {unknown} [sent] */
  function resume(mode, sent) {
    try {
      const { value, done } = steps[mode](sent);
      if (done) promises.resolve(promise, value);
      else awaitThen(value, resume);
    } catch (error) {
      promises.reject(promise, error);
    }
  }
  resume('next');
  return promise;
}

class Awaited {
  /** @param {unknown} value */
  constructor(value) {
    this.value = value;
  }
}

/** @param {unknown} value */
export const __await = (value) => new Awaited(value);

/** @type {(self: unknown, args: unknown[] | undefined, body: Callable) => object} */
export function __asyncGenerator(self, args, body) {
  const steps = /** @type {Steps} */ (runtime.apply(body, self, args ?? []));
  /** @type {{mode: Mode, value: unknown, promise: object}[]} */
  const requests = [];

  /** @param {'resolve' | 'reject'} how @param {unknown} outcome */
  function answer(how, outcome) {
    promises[how](requests[0].promise, outcome);
    requests.shift();
    if (requests.length > 0) serve();
  }
  /** @param {Mode} mode @param {unknown} [sent] */
  function resume(mode, sent) {
    let result;
    try {
      result = steps[mode](sent);
    } catch (error) {
      return answer('reject', error);
    }
    if (!(result.value instanceof Awaited)) answer('resolve', result);
    else if (result.value.value === AT_ONCE) resume('next');
    else awaitThen(result.value.value, resume);
  }
  function serve() {
    const { mode, value } = requests[0];
    if (mode === 'return') awaitThen(value, (how, result) => resume(how === 'next' ? mode : how, result));
    else resume(mode, value);
  }

  /** @type {LearnerObject} */
  const iterator = { [Symbol.asyncIterator]: () => iterator };
  /** @type {AsyncSteps} */
  const verbs = {};
  for (const mode of /** @type {Mode[]} */ (['next', 'throw', 'return'])) {
    /** @param {unknown} value @param {boolean} isForProgram */
    const request = (value, isForProgram) => {
      const promise = isForProgram ? promises.create(mode) : promises.createHidden();
      if (requests.push({ mode, value, promise }) === 1) serve();
      return promise;
    };
    verbs[mode] = (value) => request(value, false);
    iterator[mode] = runtime.api(`iterator.${mode}`, (/** @type {unknown} */ value) => request(value, true));
  }
  iterator[OWN_VERBS] = verbs;
  runtime.describeAs(iterator, () => 'AsyncGenerator');
  return iterator;
}

/** @param {Record<symbol, Callable | undefined>} iterable @returns {AsyncSteps} */
export function __asyncValues(iterable) {
  const method = iterable[Symbol.asyncIterator];
  const iterator = /** @type {LearnerObject & AsyncSteps} */ (
    runtime.apply(method ?? /** @type {Callable} */ (iterable[Symbol.iterator]), iterable, [])
  );
  if (method) return /** @type {AsyncSteps | undefined} */ (iterator[OWN_VERBS]) ?? iterator;

  /** @param {Mode} mode @returns {Callable} */
  const forward = (mode) => (sent) => {
    const promise = promises.createHidden();
    try {
      const { value, done } = asFields(iterator[mode] ? iterator[mode](sent) : { done: true });
      awaitThen(value, (how, result) =>
        how === 'next'
          ? promises.resolve(promise, { value: result, done })
          : promises.reject(promise, result),
      );
    } catch (error) {
      promises.reject(promise, error);
    }
    return promise;
  };
  return { next: forward('next'), throw: forward('throw'), return: forward('return') };
}

/** For `yield*`: it asks for each result to be awaited, and then passes it on. @param {AsyncSteps} inner */
export function __asyncDelegator(inner) {
  let isAsking = false;
  /** @param {Mode} mode @returns {Callable} */
  const forward = (mode) => (sent) => {
    isAsking = !isAsking;
    if (isAsking) return { value: new Awaited(inner[mode]?.(sent)), done: false };
    if (mode === 'throw') throw sent;
    return asFields(sent).done ? { value: AT_ONCE, done: true } : sent;
  };
  const steps = {
    next: forward('next'),
    throw: forward('throw'),
    return: forward('return'),
    [Symbol.iterator]: () => steps,
  };
  return steps;
}

/** `new Promise`, for a promise that no program sees. @param {(resolve: Callable, reject: Callable) => void} executor */
export function hiddenPromise(executor) {
  const promise = promises.createHidden();
  const reject = (/** @type {unknown} */ error) => promises.reject(promise, error);
  try {
    executor((value) => promises.resolve(promise, value), reject);
  } catch (error) {
    reject(error);
  }
  return promise;
}

/** For where Node's own code takes longer than ours. @param {number} count @returns {Promise<unknown>} */
export const passMicrotasks = (count) =>
  hiddenPromise((resolve) => {
    const pass = (/** @type {number} */ left) =>
      left === 0 ? resolve() : awaitThen(undefined, () => pass(left - 1));
    pass(count);
  });

/** Shows the promise that it returns. @param {string} origin @param {Callable} fn @returns {Callable} */
export const revealing = (origin, fn) =>
  function (...args) {
    const promise = /** @type {object} */ (runtime.apply(fn, this, args));
    promises.reveal(promise, origin);
    return promise;
  };
