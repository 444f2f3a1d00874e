// https://tc39.es/ecma262/#sec-generator-objects

import { markMethods } from '../library/built-in-calls.js';
import { create, defineMembers, defineProperty, defineReadOnly } from '../library/kit.js';
import { markOpaque } from '../library/opaque.js';
import { checkResult, isObject, mention, propertyOf } from '../library/operations.js';
import { Coroutine, continueWith, current, isReturn, pause, suspend } from './coroutine.js';
import { disguise } from './functions.js';
import { services } from './services.js';
import { intrinsics } from './intrinsics.js';
import { callMethod, close, getIterator } from './iteration.js';

/** @import { Callable, SomeFunction } from '../values' */
/** @typedef {import('./coroutine.js').Mode} Mode */
/** @typedef {{coroutine: Coroutine, state: 'start' | 'suspended' | 'running' | 'done'}} Generator */

const { iterator: ITERATOR } = Symbol;

export const NO_THROW_METHOD = "The iterator does not provide a 'throw' method.";

/**
 * A generator function of either kind.
 * @param {SomeFunction} body
 * @param {boolean} bindsFirst Its parameters have defaults or patterns, which run when it is called.
 * @param {object} kind %GeneratorFunction.prototype% or its async twin.
 * @param {(slots: import('./services.js').Slots, coroutine: Coroutine) => void} initialize
 */
export function makeGeneratorFunction(body, bindsFirst, kind, initialize) {
  const instances = kind === intrinsics.generatorFunction ? intrinsics.generator : intrinsics.asyncGenerator;
  /** @type {Callable} */
  const wrapper = function () {
    const coroutine = new Coroutine(body, this, arguments);
    if (bindsFirst) coroutine.run('next');
    if (coroutine.hasThrown) throw coroutine.value;
    /** @type {unknown} */
    const prototype = wrapper.prototype;
    const generator = create(isObject(prototype) ? prototype : instances);
    initialize(services.natives.ensureSlots(generator), coroutine);
    return generator;
  };
  return defineProperty(disguise(wrapper, body, kind), 'prototype', {
    value: create(instances),
    writable: true,
  });
}

/**
 * GeneratorResume and GeneratorResumeAbrupt.
 * @param {unknown} object
 * @param {Mode} mode
 * @param {unknown} value
 */
function resume(object, mode, value) {
  const generator = services.natives.slotsOf(object)?.generator;
  if (!generator) throw new TypeError(`${mode} method called on incompatible receiver ${mention(object)}`);
  if (generator.state === 'running') throw new TypeError('Generator is already running');
  if (generator.state === 'start' && mode !== 'next') generator.state = 'done';
  if (generator.state === 'done') {
    if (mode === 'throw') throw value;
    return { value: mode === 'return' ? value : undefined, done: true };
  }

  const { coroutine } = generator;
  generator.state = 'running';
  coroutine.run(mode, value);
  generator.state = coroutine.isDone ? 'done' : 'suspended';
  if (coroutine.hasThrown) throw coroutine.value;
  return coroutine.isDone ? { value: coroutine.value, done: true } : coroutine.value;
}

/**
 * `yield*`, which hands on the inner iterator's results as they are.
 * @param {unknown} iterable
 * @param {string} message
 */
function delegate(iterable, message) {
  const iteration = getIterator(iterable, message, propertyOf(iterable, ITERATOR));
  const { iterator } = iteration;
  /** @type {Mode} */
  let mode = 'next';
  for (let sent; ; sent = current.value) {
    const method = mode === 'next' ? iteration.next : iterator[mode];
    if (mode !== 'next' && (method === undefined || method === null)) {
      if (mode === 'return') return continueWith(mode, sent);
      close(iteration);
      throw new TypeError(NO_THROW_METHOD);
    }
    const result = checkResult(callMethod(method, iterator, [sent]));
    if (result.done) return continueWith(mode === 'return' ? mode : 'next', result.value);
    current.value = result;
    suspend('yield');
    mode = current.mode;
  }
}

/**
 * Defines next(), return() and throw().
 * @param {object} prototype
 * @param {string} tag
 * @param {(object: unknown, mode: Mode, value: unknown) => unknown} request
 */
export function defineGeneratorMethods(prototype, tag, request) {
  for (const mode of /** @type {Mode[]} */ (['next', 'return', 'throw'])) {
    defineMembers(prototype, 1, {
      [mode](value) {
        return request(this, mode, value);
      },
    });
  }
  markMethods(prototype, '', 'resumption');
  defineReadOnly(prototype, Symbol.toStringTag, tag);
  markOpaque(prototype, (value) => {
    const slots = services.natives.slotsOf(value);
    return (slots?.generator ?? slots?.asyncGenerator) !== undefined && `[object ${tag}]`;
  });
}

export function installGenerators() {
  defineGeneratorMethods(intrinsics.generator, 'Generator', resume);
}

export const helpers = {
  delegate,
  pauseBeforeBody: pause,

  /**
   * @param {SomeFunction} body
   * @param {boolean} bindsFirst
   */
  generator: (body, bindsFirst) =>
    makeGeneratorFunction(body, bindsFirst, intrinsics.generatorFunction, (slots, coroutine) => {
      slots.generator = { coroutine, state: 'start' };
    }),

  /** @param {unknown} value */
  yield(value) {
    current.value = { value, done: false };
    suspend('yield');
    return continueWith(current.mode, current.value);
  },

  /**
   * Keeps return() out of the learner's `catch`.
   * @param {unknown} error
   */
  letReturnPass(error) {
    if (isReturn(error)) throw error;
  },

  /**
   * What a body that `error` has left returns.
   * @param {unknown} error
   */
  returnedValue(error) {
    if (isReturn(error)) return current.returning;
    throw error;
  },
};
