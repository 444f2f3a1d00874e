// Evaluating modules, with top-level await. https://tc39.es/ecma262/#sec-moduleevaluation

import { create, runtime } from '../library/kit.js';
import { stringOf } from '../library/operations.js';
import { indexInList, push, sortList } from '../library/primordials.js';
import { settle } from './async-functions.js';
import { Coroutine } from './coroutine.js';
import { services } from './services.js';
import { findModule, link, moduleOf, namespaceOf } from './module-graph.js';

/** @typedef {import('./module-graph.js').Module} Module */
/** @typedef {{onDone: (value?: unknown) => void, onError: (error: unknown) => void, isImport: boolean}} Observer */

let asyncCount = 0;
/** By unit. @type {Record<number, object>} */
const metas = create(null);

export class Evaluation {
  /**
   * @param {Module} module
   * @param {number} index Its place in the depth-first walk.
   */
  constructor(module, index) {
    this.module = module;
    /** @type {'visiting' | 'waiting' | 'done' | 'failed'} */
    this.status = 'visiting';
    /** @type {unknown} */
    this.error = undefined;
    this.index = index;
    this.ancestorIndex = index;
    /** The first module of its cycle. @type {Evaluation} */
    this.cycleRoot = this;
    /** Its turn among the modules that wait, or 0 if it does not. */
    this.asyncOrder = 0;
    this.pendingDependencies = 0;
    /** @type {Evaluation[]} */
    this.asyncParents = [];
    /** @type {Observer[]} */
    this.observers = [];
  }
}

/** @param {Evaluation} evaluation */
function succeed(evaluation) {
  evaluation.status = 'done';
  evaluation.asyncOrder = 0;
  for (const { onDone } of evaluation.observers) onDone();
}

/**
 * AsyncModuleExecutionRejected
 * @param {Evaluation} evaluation
 * @param {unknown} error
 */
function fail(evaluation, error) {
  if (evaluation.status === 'failed') return;
  evaluation.status = 'failed';
  evaluation.error = error;
  for (const { onError } of evaluation.observers) onError(error);
  for (const parent of evaluation.asyncParents) fail(parent, error);
}

/**
 * GatherAvailableAncestors
 * @param {Evaluation} evaluation
 * @param {Evaluation[]} ready
 */
function gatherReady(evaluation, ready) {
  for (const parent of evaluation.asyncParents) {
    if (parent.cycleRoot.status === 'failed' || --parent.pendingDependencies > 0) continue;
    push(ready, parent);
    if (!parent.module.code.isAsync) gatherReady(parent, ready);
  }
  return ready;
}

/**
 * AsyncModuleExecutionFulfilled
 * @param {Evaluation} evaluation
 */
function runDependents(evaluation) {
  if (evaluation.status === 'failed') return;
  succeed(evaluation);
  const byTurn = (/** @type {Evaluation} */ a, /** @type {Evaluation} */ b) => a.asyncOrder - b.asyncOrder;
  for (const ready of sortList(gatherReady(evaluation, []), byTurn)) {
    if (ready.status === 'failed') continue;
    const { isAsync, body } = ready.module.code;
    try {
      if (isAsync) {
        executeAsync(ready);
      } else {
        body();
        succeed(ready);
      }
    } catch (error) {
      fail(ready, error);
    }
  }
}

/**
 * ExecuteAsyncModule
 * @param {Evaluation} evaluation
 */
function executeAsync(evaluation) {
  const coroutine = new Coroutine(evaluation.module.code.body, undefined, []);
  coroutine.onDone = () => {
    // The standard takes one more microtask here. If no other module waits, that would show nothing.
    const { asyncParents, observers } = evaluation;
    const isAlone = asyncParents.length === 0 && observers.length === 1 && !observers[0].isImport;
    if (isAlone && !coroutine.hasThrown) return succeed(evaluation);
    const promise = services.promises.create('module');
    services.promises.react(
      promise,
      () => runDependents(evaluation),
      (error) => fail(evaluation, error),
    );
    settle(promise, coroutine);
  };
  coroutine.run('next');
}

/**
 * InnerModuleEvaluation
 * @param {Module} module
 * @param {Evaluation[]} stack
 * @returns {Evaluation}
 */
function visit(module, stack) {
  if (module.evaluation?.status === 'failed') throw module.evaluation.error;
  if (module.evaluation !== null) return module.evaluation;
  const evaluation = new Evaluation(module, stack.length);
  module.evaluation = evaluation;
  push(stack, evaluation);

  for (const dependency of module.dependencies) {
    let required = visit(dependency, stack);
    if (required.status !== 'visiting') {
      required = required.cycleRoot;
      if (required.status === 'failed') throw required.error;
    } else if (required.ancestorIndex < evaluation.ancestorIndex) {
      evaluation.ancestorIndex = required.ancestorIndex;
    }
    if (required.asyncOrder > 0) {
      evaluation.pendingDependencies++;
      push(required.asyncParents, evaluation);
    }
  }

  const { isAsync, body } = module.code;
  if (isAsync || evaluation.pendingDependencies > 0) evaluation.asyncOrder = ++asyncCount;
  if (evaluation.asyncOrder === 0) body();
  else if (evaluation.pendingDependencies === 0) executeAsync(evaluation);

  if (evaluation.ancestorIndex === evaluation.index) {
    for (let index = evaluation.index; index < stack.length; index++) {
      stack[index].status = stack[index].asyncOrder > 0 ? 'waiting' : 'done';
      stack[index].cycleRoot = evaluation;
    }
    stack.length = evaluation.index;
  }
  return evaluation;
}

/**
 * @param {Module} module
 * @param {Observer} observer
 */
function evaluate(module, observer) {
  /** @type {Evaluation[]} */
  const stack = [];
  let root;
  try {
    root = visit(module, stack).cycleRoot;
  } catch (error) {
    for (const evaluation of stack) fail(evaluation, error);
    return observer.onError(error);
  }
  if (root.status === 'done') observer.onDone();
  else if (root.status === 'failed') observer.onError(root.error);
  else push(root.observers, observer);
}

/**
 * Calls `reaction` in a microtask, as a reaction to the promise of a module's evaluation would be.
 * @param {(value?: unknown) => void} reaction
 * @param {number} [count] Of microtasks, one after another.
 * @returns {(value?: unknown) => void}
 */
function later(reaction, count = 1) {
  if (count === 0) return reaction;
  const rest = later(reaction, count - 1);
  return (value) => services.promises.react(services.promises.coerce(undefined), () => rest(value), rest);
}

/** 0 for a module that has run, 1 for one that imports nothing. @param {Module} module @param {Module[]} seen */
function newLevelsOf(module, seen) {
  if (module.evaluation !== null || indexInList(seen, module) >= 0) return 0;
  push(seen, module);
  let below = module.code.requests.length > 0 ? 1 : 0;
  for (const dependency of module.dependencies) {
    const levels = newLevelsOf(dependency, seen);
    if (levels > below) below = levels;
  }
  return below + 1;
}

/** @type {import('../runtime').Runtime['runModule']} */
export function runModule(unit, onError, onDone = () => {}) {
  const module = moduleOf(unit);
  try {
    link(module);
  } catch (error) {
    return onError(error);
  }
  evaluate(module, { onDone, onError: later(onError), isImport: false });
}

/** @param {Module} module @param {Module[]} seen @returns {boolean} */
function awaitsAtTopLevel(module, seen) {
  if (indexInList(seen, module) >= 0) return false;
  push(seen, module);
  for (const dependency of module.dependencies) if (awaitsAtTopLevel(dependency, seen)) return true;
  return module.code.isAsync;
}

/** @param {number} unit @returns {ReturnType<import('../runtime').Runtime['runModuleNow']>} */
export function runModuleNow(unit) {
  const module = moduleOf(unit);
  link(module);
  if (awaitsAtTopLevel(module, [])) return 'awaits';
  if (module.evaluation?.status === 'visiting') return 'isRunning';
  /** @param {unknown} error */
  function onError(error) {
    throw error;
  }
  evaluate(module, { onDone() {}, onError, isImport: false });
  return namespaceOf(module);
}

/**
 * `import(specifier)`
 * @param {number} importer
 * @param {unknown} specifier
 */
export function importModule(importer, specifier) {
  const { promises, hooks } = services;
  const promise = promises.create('import');
  const reject = (/** @type {unknown} */ error) => promises.reject(promise, error);
  /** @param {string} name */
  function proceed(name) {
    let module;
    try {
      module = findModule(name, importer);
      link(module);
    } catch (error) {
      return later(reject, module ? runtime.dialect.microtasksOfImport(1, false).toFail : 0)(error);
    }
    const { before, after } = runtime.dialect.microtasksOfImport(
      newLevelsOf(module, []),
      module.code.isAsync,
    );
    const resolve = () => promises.resolve(promise, namespaceOf(module));
    const observer = { onDone: later(resolve, after), onError: later(reject, after), isImport: true };
    later(() => evaluate(module, observer), before)();
  }
  try {
    const name = stringOf(specifier);
    hooks.fetchModule(name, importer, () => proceed(name));
  } catch (error) {
    reject(error);
  }
  return promise;
}

/** @param {number} unit */
export function importMeta(unit) {
  metas[unit] ??= services.hooks.importMeta(unit);
  return metas[unit];
}
