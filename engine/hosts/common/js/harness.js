// Runs a check's code before and after the learner's program: see program/harness.h and docs/exercises.md.
// That code is a library, so it has no source in the trace, no steps and one frame.

import { isObject, runtime } from './web-idl.js';

/** @import { Source, UnitId } from '../../../runtime/js/runtime' */

/**
 * @typedef {object} HarnessNatives From harness.h.
 * @property {() => string} harness
 * @property {(unit: UnitId) => {name: string, text: string, variables: string[]}} topLevelOf
 */

/** @typedef {{file: string, before: string, after: string, selectors: string[], failure?: string}} HarnessText */
/** @typedef {{state: string, value?: unknown, time?: number, text: string}} Watched */

/** The check keeps the host's own, whatever the program declares or assigns under these names. */
const KEPT_GLOBALS = [
  'setTimeout',
  'clearTimeout',
  'setInterval',
  'clearInterval',
  'queueMicrotask',
  'Promise',
  'performance',
  'Error',
];

/** The global by which a module hands over its variables. */
const HAND_OVER = '__loopscopeHandOver';

const natives = () => /** @type {import('./types').NativesWith<HarnessNatives>} */ (runtime.natives);

/** @param {unknown} value */
const describe = (value) =>
  value instanceof Error ? `${value.name}: ${value.message}` : runtime.library.inspect(value);

/**
 * What the check's code knows as `check`.
 * @param {() => number} now
 * @param {string} [failure]
 */
function createTools(now, failure) {
  const { promises } = runtime;
  const setTimeout = /** @type {(run: () => void, ms: number) => void} */ (runtime.global.setTimeout);
  let hasFailed = false;

  /** @param {unknown} condition @param {unknown} message */
  function that(condition, message) {
    if (typeof message !== 'string') {
      runtime.note('library.check.broken', 'check.that(condition, message)');
    } else if (!condition && !hasFailed) {
      hasFailed = true;
      runtime.note('library.check.fails', failure ?? message);
    }
    return Boolean(condition);
  }

  return {
    that,
    now,
    show: describe,
    /** @param {number} ms */
    wait(ms) {
      const { promise, resolve } = promises.defer('check.wait');
      setTimeout(
        runtime.builtin('check.wait', () => resolve()),
        ms,
      );
      return promise;
    },
    /** @param {number} ms */
    work: (ms, name = 'check.work') => runtime.block(name, Number(ms) || 0),
    /** @param {unknown} promise */
    watch(promise) {
      /** @type {Watched} */
      const watched = { state: 'pending', text: 'still pending' };
      /** @param {string} state */
      const settle = (state) => (/** @type {unknown} */ value) => {
        watched.state = state;
        watched.value = value;
        watched.time = now();
        watched.text = `${state} with ${describe(value)} at ${watched.time} ms`;
      };
      promises.react(promises.coerce(promise), settle('fulfilled'), settle('rejected'), 'check.watch');
      return watched;
    },
  };
}

/** @param {unknown} error What has left the code that runs after the program. */
function reportError(error) {
  const isOfCheck = error instanceof ReferenceError && runtime.positionOf(error) === undefined;
  const name = isOfCheck ? /^(\S+) is not defined$/.exec(error.message)?.[1] : undefined;
  if (name) runtime.note('library.check.misses', name);
  else runtime.hooks.uncaught(error);
}

class Harness {
  /** @param {HarnessText} text */
  constructor(text) {
    this.text = text;
    /** The top-level variables of a program that is no classic script. */
    this.variables = Object.create(null);
    this.startTime = 0;
    /** @type {(() => object) | undefined} */
    this.driver = undefined;
    this.isSetUp = false;
    // The wrapping adds no line, so a syntax error has the line that it has in the two parts.
    const head = `with (exports) module.exports = function (check, console, ${KEPT_GLOBALS}) {`;
    const source = `${head}${text.before};return async function driver() {${text.after}}}`;
    this.unit = runtime.load({ name: text.file, text: source, goal: 'commonJs' });
  }

  /**
   * The unit to run in place of the program's own. A classic script's variables are global already. Any other
   * program gets one more statement, which harness.cpp takes out of the trace.
   * @param {UnitId} unit
   * @param {Source['toolchain']} toolchain
   */
  expose(unit, toolchain) {
    const goal = runtime.goalOf(unit);
    const code = this.text.before + this.text.after;
    const source = natives().topLevelOf(unit);
    const names = source.variables.filter((name) => code.includes(name));
    if (goal === 'script' || names.length === 0) return unit;
    runtime.define(runtime.global, HAND_OVER, (/** @type {object} */ variables) => {
      Object.setPrototypeOf(this.variables, Object.setPrototypeOf(variables, null));
      delete runtime.global[HAND_OVER];
    });
    const accessors = names.map(
      (name) => `get ${name}() { return ${name}; }, set ${name}(${name}_) { ${name} = ${name}_; }`,
    );
    const text = `${source.text}\n;${HAND_OVER}({ ${accessors} });`;
    return runtime.load({ name: source.name, goal, toolchain, text, fileText: source.text });
  }

  /** Runs the first part, once. @param {unknown} [require] Node's. */
  setUp(require) {
    if (this.isSetUp) return;
    this.isSetUp = true;
    if (this.text.before + this.text.after === '') return;
    const { global } = runtime;
    const tools = createTools(() => Math.round(runtime.now() - this.startTime), this.text.failure);
    const given = [tools, { ...Object(global.console) }, ...KEPT_GLOBALS.map((name) => global[name])];
    const module = { exports() {} };
    try {
      runtime.runCommonJs(this.unit, this.variables, require, module, '', '');
      this.driver = /** @type {() => object} */ (runtime.apply(module.exports, undefined, given));
    } catch (error) {
      runtime.note('library.check.broken', describe(error));
    }
  }

  /** Starts the second, when the program's top level has run to its end. */
  drive() {
    const { driver } = this;
    if (!driver || this.text.after === '') return;
    this.startTime = runtime.now();
    runtime.promises.react(driver(), () => runtime.note('library.check.done'), reportError, 'check');
  }

  /** @param {(selector: string) => string | undefined} textOf */
  readPage(textOf) {
    for (const selector of this.text.selectors) {
      try {
        const text = runtime.runUnseen(() => textOf(selector));
        if (text === undefined) runtime.note('library.check.noMatch', selector);
        else runtime.note('library.check.reads', text.replace(/\s+/g, ' ').trim());
      } catch (error) {
        runtime.note('library.check.broken', isObject(error) ? String(error.message) : selector);
      }
    }
  }
}

/** Undefined unless this run is a check's. */
export function openHarness() {
  const json = natives().harness();
  return json === '' ? undefined : new Harness(JSON.parse(json));
}
