// The body of a generator or async function runs on a Duktape thread, so it needs no rewriting to suspend.

import { apply } from '../library/kit.js';
import { services } from './services.js';

/** @import { SomeFunction } from '../values' */

/** @typedef {'next' | 'throw' | 'return'} Mode How a suspended body goes on. */

/**
 * https://duktape.org/guide.html#duktape-thread
 * @typedef {(new (body: (coroutine: Coroutine) => void) => object) & {
 *   resume(thread: object, coroutine: Coroutine): void,
 *   yield(): void,
 * }} DuktapeThread
 */

const { Thread } = /** @type {typeof globalThis & {Duktape: {Thread: DuktapeThread}}} */ (globalThis).Duktape;
const { resume: switchTo, yield: switchBack } = Thread;

/** The coroutine whose body is running. @type {Coroutine} */
export let current;

/** A generator's parameters run before it has a frame, so the call stack alone would miss their depth. */
let depth = 0;
/** Asked for at the first use, as it belongs to the run and not to the prepared heap. */
let depthLimit = -1;

function checkDepth() {
  depthLimit = services.hooks.callDepthLimit();
  if (depth > depthLimit) services.hooks.throwStackOverflow();
}

/** @param {Coroutine} coroutine */
function runBody(coroutine) {
  try {
    coroutine.value = apply(coroutine.body, coroutine.self, coroutine.args);
  } catch (error) {
    coroutine.value = error;
    coroutine.hasThrown = true;
  }
  coroutine.isDone = true;
}

export class Coroutine {
  /**
   * @param {SomeFunction} body
   * @param {unknown} self
   * @param {ArrayLike<unknown>} args
   */
  constructor(body, self, args) {
    this.body = body;
    this.self = self;
    this.args = args;
    /** @type {object | null} */
    this.thread = null;
    this.isDone = false;
    this.hasThrown = false;
    /** @type {Mode} */
    this.mode = 'next';
    /** What was last sent in or out, and in the end what the body returned or threw. @type {unknown} */
    this.value = undefined;
    /** What a return() that is on its way through `finally` blocks will give. @type {unknown} */
    this.returning = undefined;
    /** Called when the body has ended. @type {((coroutine: Coroutine) => void) | null} */
    this.onDone = null;
    /** An async function's promise, or an async generator's state. @type {object | null} */
    this.owner = null;
  }

  /**
   * Runs the body until it suspends or ends.
   * @param {Mode} mode
   * @param {unknown} [value]
   */
  run(mode, value) {
    if (depth > depthLimit) checkDepth();
    services.natives.enterLibraryBody(this.body, false);
    const outer = current;
    this.mode = mode;
    this.value = value;
    this.thread ??= new Thread(runBody);
    current = this;
    depth++;
    try {
      switchTo(this.thread, this);
    } finally {
      depth--;
      current = outer;
    }
    if (!this.isDone) return;
    this.thread = null;
    this.onDone?.(this);
  }

  /** The promise that it will settle next: an async function's own, or that of a generator's oldest request. */
  promise() {
    const { owner } = this;
    if (owner === null || services.promises.stateOf(owner)) return owner;
    return /** @type {import('./async-generators.js').AsyncGenerator} */ (owner).first?.promise;
  }
}

/** Leaves the running body, with no trace of it. */
export function pause() {
  switchBack();
}

/**
 * Leaves the running body, whose frame leaves the stack, and returns when it is run again.
 * @param {'await' | 'yield'} kind
 */
export function suspend(kind) {
  const token = services.hooks.suspend(kind);
  switchBack();
  services.hooks.resume(token);
}

/**
 * The value of the `await` or `yield` that has just been resumed. A return travels as an exception, for which
 * the coroutine itself is thrown.
 * @param {Mode} mode
 * @param {unknown} value
 */
export function continueWith(mode, value) {
  if (mode === 'next') return value;
  if (mode === 'throw') throw value;
  current.returning = value;
  throw current;
}

/** @param {unknown} error */
export function isReturn(error) {
  return error === current && current !== undefined;
}
