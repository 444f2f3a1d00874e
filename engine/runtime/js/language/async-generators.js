// https://tc39.es/ecma262/#sec-asyncgenerator-objects

import { checkResult, mention } from '../library/operations.js';
import { awaitValue } from './async-functions.js';
import { closeAsync, iterateAsync } from './async-iteration.js';
import { continueWith, current, suspend } from './coroutine.js';
import { defineGeneratorMethods, makeGeneratorFunction, NO_THROW_METHOD } from './generators.js';
import { services } from './services.js';
import { intrinsics } from './intrinsics.js';
import { callMethod } from './iteration.js';

/** @typedef {import('./coroutine.js').Coroutine} Coroutine */
/** @typedef {import('./coroutine.js').Mode} Mode */
/** @typedef {{mode: Mode, value: unknown, promise: object, next: Request | null}} Request */
/** @typedef {{mode: Mode, value: unknown}} Resumption */

/**
 * @typedef {object} AsyncGenerator
 * @property {Coroutine} coroutine
 * @property {'start' | 'suspended' | 'running' | 'done'} state It also runs while it drains its queue.
 * @property {Request | null} first The queue of calls that have not been answered.
 * @property {Request | null} last
 */

/**
 * AsyncGeneratorCompleteStep: answers the oldest request.
 * @param {AsyncGenerator} generator
 * @param {boolean} isError
 * @param {unknown} value
 * @param {boolean} done
 */
function completeStep(generator, isError, value, done) {
  const { promise, next } = /** @type {Request} */ (generator.first);
  generator.first = next;
  if (isError) services.promises.reject(promise, value);
  else services.promises.resolve(promise, { value, done });
}

/**
 * AsyncGeneratorDrainQueue and AsyncGeneratorAwaitReturn: answers the requests that come after the end.
 * @param {AsyncGenerator} generator
 */
function drainQueue(generator) {
  generator.state = 'running';
  while (generator.first !== null && generator.first.mode !== 'return') {
    const { mode, value } = generator.first;
    completeStep(generator, mode === 'throw', mode === 'throw' ? value : undefined, true);
  }
  if (generator.first === null) {
    generator.state = 'done';
    return;
  }
  /** @param {boolean} isError */
  const finish = (isError) => (/** @type {unknown} */ value) => {
    completeStep(generator, isError, value, true);
    drainQueue(generator);
  };
  try {
    services.promises.react(services.promises.coerce(generator.first.value), finish(false), finish(true));
  } catch (error) {
    finish(true)(error);
  }
}

/** @param {Coroutine} coroutine */
function finishBody(coroutine) {
  const generator = /** @type {AsyncGenerator} */ (coroutine.owner);
  completeStep(generator, coroutine.hasThrown, coroutine.value, true);
  drainQueue(generator);
}

/**
 * next(), return() and throw().
 * @param {unknown} object
 * @param {Mode} mode
 * @param {unknown} value
 */
function enqueue(object, mode, value) {
  const promise = services.promises.create(mode);
  const generator = services.natives.slotsOf(object)?.asyncGenerator;
  if (!generator) {
    const message = `${mode} method called on incompatible receiver ${mention(object)}`;
    services.promises.reject(promise, new TypeError(message));
    return promise;
  }
  const request = { mode, value, promise, next: null };
  if (generator.first !== null && generator.last !== null) generator.last.next = request;
  else generator.first = request;
  generator.last = request;

  if (generator.state === 'done' || (generator.state === 'start' && mode !== 'next')) {
    drainQueue(generator);
  } else if (generator.state !== 'running') {
    generator.state = 'running';
    generator.coroutine.run('next');
  }
  return promise;
}

/**
 * AsyncGeneratorYield: answers a request, and gives the next one. The body only suspends if there is none yet.
 * @param {unknown} value
 * @returns {Resumption}
 */
function yieldValue(value) {
  const generator = /** @type {AsyncGenerator} */ (current.owner);
  completeStep(generator, false, value, false);
  if (generator.first === null) {
    generator.state = 'suspended';
    suspend('yield');
  }
  const request = /** @type {Request} */ (generator.first);
  if (request.mode !== 'return') return request;
  try {
    return { mode: 'return', value: awaitValue(request.value) };
  } catch (error) {
    return { mode: 'throw', value: error };
  }
}

export function installAsyncGenerators() {
  defineGeneratorMethods(intrinsics.asyncGenerator, 'AsyncGenerator', enqueue);
}

export const helpers = {
  /**
   * @param {import('../values').SomeFunction} body
   * @param {boolean} bindsFirst
   */
  asyncGenerator: (body, bindsFirst) =>
    makeGeneratorFunction(body, bindsFirst, intrinsics.asyncGeneratorFunction, (slots, coroutine) => {
      coroutine.owner = slots.asyncGenerator = { coroutine, state: 'start', first: null, last: null };
      coroutine.onDone = finishBody;
    }),

  /** @param {unknown} value */
  yieldAsync(value) {
    const resumption = yieldValue(awaitValue(value));
    return continueWith(resumption.mode, resumption.value);
  },

  /**
   * `yield*`
   * @param {unknown} iterable
   * @param {string} message
   */
  delegateAsync(iterable, message) {
    const iteration = iterateAsync(iterable, message);
    const { iterator } = iteration;
    /** @type {Resumption} */
    let resumption = { mode: 'next', value: undefined };
    for (;;) {
      const { mode, value } = resumption;
      const method = mode === 'next' ? iteration.next : iterator[mode];
      if (mode !== 'next' && (method === undefined || method === null)) {
        if (mode === 'return') return continueWith(mode, awaitValue(value));
        closeAsync(iteration);
        throw new TypeError(NO_THROW_METHOD);
      }
      const result = checkResult(awaitValue(callMethod(method, iterator, [value])));
      if (result.done) return continueWith(mode === 'return' ? mode : 'next', result.value);
      resumption = yieldValue(result.value);
    }
  },
};
