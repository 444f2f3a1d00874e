// The console, as Node's prints.

import { format } from './inspect/format.js';
import { inspect } from './inspect/inspect.js';
import { create, defineMembers, defineProperty, defineReadOnly, natives, runtime } from './kit.js';
import { isObject, stringOf } from './operations.js';
import { join, slice, sliceList, split } from './primordials.js';

/** @import { Callable } from '../values' */
/** @typedef {Exclude<import('../runtime').LogLevel, 'uncaught'>} LogLevel */

const { floor } = Math;
const GROUP_INDENT = '  ';

let indent = '';
/** @type {Record<string, number>} */
const counts = create(null);
/** @type {Record<string, number>} */
const timers = create(null);

/**
 * @param {LogLevel} level
 * @param {string} text
 * @param {ArrayLike<unknown>} [values] Those that the text shows.
 */
function print(level, text, values) {
  runtime.log(level, indent === '' ? text : indent + join(split(text, '\n'), `\n${indent}`), values);
}

/** @param {LogLevel} level */
function printer(level) {
  return function () {
    print(level, format(arguments), arguments);
  };
}

function opener() {
  return function () {
    if (arguments.length > 0) print('log', format(arguments), arguments);
    indent += GROUP_INDENT;
  };
}

/** @param {unknown} label */
const nameOf = (label) => (label === undefined ? 'default' : stringOf(label));

/** @param {number} ms */
function formatDuration(ms) {
  if (ms < 1000) return `${+natives.fixedDigits(ms, 3)}ms`;
  if (ms < 60000) return `${natives.fixedDigits(ms / 1000, 3)}s`;
  const seconds = slice(`0${natives.fixedDigits((ms % 60000) / 1000, 3)}`, -6);
  const minutes = floor(ms / 60000);
  if (minutes < 60) return `${minutes}:${seconds} (m:ss.mmm)`;
  return `${floor(minutes / 60)}:${slice(`0${minutes % 60}`, -2)}:${seconds} (h:mm:ss.mmm)`;
}

/**
 * @param {string} method
 * @param {string} name
 * @param {unknown[]} extras
 */
function printTimer(method, name, extras) {
  if (!(name in timers)) {
    print('warn', `Warning: No such label '${name}' for console.${method}()`);
    return;
  }
  /** @type {unknown[]} */
  const args = ['%s: %s', name, formatDuration(runtime.now() - timers[name])];
  for (const extra of extras) args[args.length] = extra;
  print('log', format(args), args);
}

/** @type {Record<string, Callable>} */
const methods = {
  log: printer('log'),
  info: printer('info'),
  debug: printer('debug'),
  warn: printer('warn'),
  error: printer('error'),
  dirxml: printer('log'),
  dir(value, options) {
    print('log', inspect(value, { customInspect: false, ...(isObject(options) && options) }), [value]);
  },
  table(data, columns) {
    const isTabular = typeof data !== 'function' && isObject(data);
    print('log', isTabular ? runtime.loadBundle('console-table.js')(data, columns) : format([data]), [data]);
  },
  trace() {
    const message = format(arguments);
    print('error', `Trace${message === '' ? '' : `: ${message}`}${runtime.stackText()}`, arguments);
  },
  assert(condition, message) {
    if (condition) return;
    const args = sliceList(arguments, 1);
    args[0] = args.length === 0 ? 'Assertion failed' : `Assertion failed: ${stringOf(message)}`;
    print('warn', format(args), args);
  },
  count(label) {
    const name = nameOf(label);
    counts[name] = (counts[name] ?? 0) + 1;
    print('log', `${name}: ${counts[name]}`);
  },
  countReset(label) {
    const name = nameOf(label);
    if (name in counts) delete counts[name];
    else print('warn', `Warning: Count for '${name}' does not exist`);
  },
  group: opener(),
  groupCollapsed: opener(),
  groupEnd() {
    indent = slice(indent, GROUP_INDENT.length);
  },
  time(label) {
    const name = nameOf(label);
    if (name in timers) print('warn', `Warning: Label '${name}' already exists for console.time()`);
    else timers[name] = runtime.now();
  },
  timeLog(label) {
    printTimer('timeLog', nameOf(label), sliceList(arguments, 1));
  },
  timeEnd(label) {
    const name = nameOf(label);
    printTimer('timeEnd', name, []);
    delete timers[name];
  },
};

export function installConsole() {
  /** @type {Record<string, unknown>} */
  const console = {};
  for (const name in methods) console[name] = runtime.api(`console.${name}`, methods[name], 0);
  // These speak to a terminal or to the developer tools. Without one, they do nothing in Node either.
  for (const name of ['clear', 'profile', 'profileEnd', 'timeStamp']) {
    defineMembers(console, 0, { [name]() {} });
    defineProperty(console, name, { enumerable: true });
  }
  defineReadOnly(console, Symbol.toStringTag, 'console');
  runtime.define(runtime.global, 'console', console);
}
