// The objects of the standard that the support needs, as they were before the learner's program ran.

import {
  create,
  defineMembers,
  defineProperty,
  defineReadOnly,
  getPrototypeOf,
  runtime,
} from '../library/kit.js';
import { services } from './services.js';

/** @import { LearnerObject } from '../values' */

/**
 * @typedef {object} Intrinsics
 * @property {RegExpConstructor} RegExp
 * @property {symbol} unscopables
 * @property {unknown} eval
 * @property {unknown} arrayValues
 * @property {LearnerObject} arrayIterator
 * @property {unknown} arrayIteratorNext
 * @property {object} generator The prototypes of instances, and then of functions.
 * @property {object} asyncGenerator
 * @property {object} generatorFunction
 * @property {object} asyncGeneratorFunction
 * @property {object} asyncFunction
 */

/** Filled in by installIntrinsics() and installEval(). @type {Intrinsics} */
export const intrinsics = create(null);

/**
 * The prototype of one kind of function, such as %GeneratorFunction.prototype%.
 * @param {string} name
 * @param {object} [instances] What the objects that such a function returns inherit from.
 */
function defineFunctionKind(name, instances) {
  const prototype = create(Function.prototype);
  if (instances) {
    defineReadOnly(prototype, 'prototype', instances);
    defineReadOnly(instances, 'constructor', prototype);
  }
  defineReadOnly(prototype, Symbol.toStringTag, name);
  return prototype;
}

function installFunctionPrototype() {
  defineMembers(Function.prototype, 0, {
    toString() {
      if (typeof this !== 'function') {
        throw new TypeError("Function.prototype.toString requires that 'this' be a Function");
      }
      const { name } = this;
      const isPlain = typeof name === 'string' && !/^bound /.test(name);
      return services.natives.sourceOf(this) ?? `function ${isPlain ? name : ''}() { [native code] }`;
    },
  });
  runtime.library.functionToString = Function.prototype.toString;
  // Duktape gives these to each strict function, and the standard to their prototype.
  const forbidden = runtime.builtin('', function () {
    if (services.natives.isSloppy(this)) runtime.refuse("A function's .caller or .arguments");
    throw new TypeError(
      "'caller', 'callee', and 'arguments' properties may not be accessed on strict mode functions or the " +
        'arguments objects for calls to them',
    );
  });
  for (const key of ['arguments', 'caller']) {
    defineProperty(Function.prototype, key, { get: forbidden, set: forbidden, configurable: true });
  }
}

export function installIntrinsics() {
  const asyncIterator = {};
  defineMembers(asyncIterator, 0, {
    [Symbol.asyncIterator]() {
      return this;
    },
  });
  const arrayIterator = /** @type {LearnerObject} */ (getPrototypeOf([].values()));
  const generator = create(getPrototypeOf(arrayIterator));
  const asyncGenerator = create(asyncIterator);
  Object.assign(intrinsics, {
    RegExp,
    unscopables: Symbol.unscopables,
    arrayValues: Array.prototype.values,
    arrayIterator,
    arrayIteratorNext: arrayIterator.next,
    generator,
    asyncGenerator,
    generatorFunction: defineFunctionKind('GeneratorFunction', generator),
    asyncGeneratorFunction: defineFunctionKind('AsyncGeneratorFunction', asyncGenerator),
    asyncFunction: defineFunctionKind('AsyncFunction'),
  });
  installFunctionPrototype();
}
