// eval and the Function constructors, which go through our compiler like any other code.

import {
  apply,
  defineMembers,
  defineReadOnly,
  makeConstructor,
  replaceConstructor,
  runtime,
  setPrototypeOf,
} from '../library/kit.js';
import { stringOf } from '../library/operations.js';
import { services } from './services.js';
import { intrinsics } from './intrinsics.js';
import { instantiate } from './support.js';
import { declareGlobals } from './variables.js';

/** @import { SomeFunction } from '../values' */

/**
 * What the compiler makes of an eval's source.
 * @typedef {{declaresGlobals: boolean, vars: string[], functions: string[], body: SomeFunction}} EvalCode
 */

/**
 * @param {string} source
 * @param {number} [scope]
 */
function compileEval(source, scope) {
  const unit = services.natives.compileEval(source, scope);
  if (typeof unit === 'string') throw new SyntaxError(unit);
  return unit;
}

/**
 * https://tc39.es/ecma262/#sec-performeval
 * @param {unknown} source
 * @param {number} [scope] For a direct eval: the scope of the call.
 * @param {SomeFunction} [closure] And a function that closes over it.
 */
function performEval(source, scope, closure) {
  if (typeof source !== 'string') return source;
  /** @type {EvalCode} */
  const { declaresGlobals, vars, functions, body } = instantiate(compileEval(source, scope), closure);
  if (declaresGlobals || closure === undefined) {
    declareGlobals([], vars, functions, true);
  } else {
    for (const names of [vars, functions]) {
      for (const name of names) services.natives.declareBeside(closure, name);
    }
  }
  return apply(body, runtime.global, []);
}

/**
 * A call of whatever `eval` names.
 * @param {SomeFunction} callee
 * @param {unknown} self
 * @param {unknown[]} args
 * @param {number | null} scope Library code keeps no record of its scopes.
 * @param {SomeFunction} closure
 */
export function callEval(callee, self, args, scope, closure) {
  if (callee !== intrinsics.eval) return apply(callee, self, args);
  return scope === null
    ? runtime.refuse('A direct eval in library code')
    : performEval(args[0], scope, closure);
}

/**
 * https://tc39.es/ecma262/#sec-createdynamicfunction
 * @param {string} keywords
 */
function constructorOf(keywords) {
  return function () {
    let parameters = '';
    for (let index = 0; index < arguments.length - 1; index++) {
      parameters += (index > 0 ? ',' : '') + stringOf(arguments[index]);
    }
    const body = arguments.length > 0 ? stringOf(arguments[arguments.length - 1]) : '';
    const head = `(${keywords} anonymous(${parameters}\n) {`;
    // Alone, so that they cannot open a comment that the body closes.
    if (parameters !== '') compileEval(`${head}})`);
    return performEval(`${head}\n${body}\n})`);
  };
}

export function installEval() {
  defineMembers(runtime.global, 1, { eval: (source) => performEval(source) });
  intrinsics.eval = runtime.global.eval;

  const base = replaceConstructor(Function, 1, constructorOf('function'));
  /** @type {(name: string, keywords: string, prototype: object) => void} */
  const defineKind = (name, keywords, prototype) => {
    const type = makeConstructor(name, 1, constructorOf(keywords), prototype);
    defineReadOnly(prototype, 'constructor', setPrototypeOf(type, base));
  };
  defineKind('AsyncFunction', 'async function', intrinsics.asyncFunction);
  defineKind('GeneratorFunction', 'function*', intrinsics.generatorFunction);
  defineKind('AsyncGeneratorFunction', 'async function*', intrinsics.asyncGeneratorFunction);
}
