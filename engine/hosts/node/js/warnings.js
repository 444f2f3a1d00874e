// process.emitWarning, and the listener of `warning` that prints.
/** @import { Host, LearnerObject } from './types' */
import { invalidArgument, requireString } from './errors.js';
import { inNextTick } from './process.js';

/**
 * @param {Pick<Host, 'runtime' | 'process'>} host
 * @param {unknown} warning
 * @param {unknown} [type] Or the options.
 * @param {unknown} [code]
 */
export function emitWarning({ runtime, process }, warning, type, code) {
  const hasOptions = typeof type === 'object' && type !== null && !Array.isArray(type);
  const given = hasOptions ? /** @type {LearnerObject} */ (type) : { type, code };
  // A function in either place only says where the stack should be cut.
  const [name, id] = [given.type, given.code].map((each) => (typeof each === 'function' ? undefined : each));
  if (name !== undefined) requireString(runtime, name, 'type');
  if (id !== undefined) requireString(runtime, id, 'code');

  const error = typeof warning === 'string' ? new Error(warning) : warning;
  if (!(error instanceof Error)) {
    throw invalidArgument(runtime, 'warning', 'of type string or an instance of Error', warning);
  }
  if (error !== warning) {
    error.name = name || 'Warning';
    if (id !== undefined) Object.assign(error, { code: id });
    if (typeof given.detail === 'string') Object.assign(error, { detail: given.detail });
  }
  const isDeprecation = error.name === 'DeprecationWarning';
  if (isDeprecation && process.noDeprecation) return;
  inNextTick(runtime, 'process.emitWarning', () => {
    if (isDeprecation && process.throwDeprecation) throw error;
    runtime.note('node.emits', 'warning', 'processEvent');
    process.emit('warning', error);
  });
}

/** @param {Pick<Host, 'runtime' | 'process'>} host */
export function installWarnings(host) {
  const { runtime, process } = host;
  let hasAdvised = false;
  process.emitWarning = runtime.api('process.emitWarning', (warning, type, code) =>
    emitWarning(host, warning, type, code),
  );
  /** @param {unknown} warning */
  function print(warning) {
    if (!(warning instanceof Error)) return;
    const { code, detail } = /** @type {Error & LearnerObject} */ (warning);
    const flag = warning.name === 'DeprecationWarning' ? 'deprecation' : 'warnings';
    const lines = [`(node:${process.pid}) ${code ? `[${code}] ` : ''}${warning}`];
    if (typeof detail === 'string') lines.push(detail);
    if (!hasAdvised) lines.push(`(Use \`node --trace-${flag} ...\` to show where the warning was created)`);
    hasAdvised = true;
    runtime.logUncaught('warning', lines.join('\n'));
  }
  process._events = Object.assign(Object.create(null), { warning: runtime.builtin('onWarning', print) });
  process._eventsCount = 1;
}
