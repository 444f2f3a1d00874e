// The language as Node 20 has it. Its V8 is older than Chromium's.
/** @import { Dialect, Runtime } from '../../../runtime/js/runtime' */
import { invalidArgument } from './errors.js';

/**
 * @param {Runtime} runtime
 * @returns {Dialect}
 */
export const nodeDialect = (runtime) => ({
  badMicrotask: (args) => invalidArgument(runtime, 'callback', 'of type function', args[0]),
  missingNew: (name) => `Class constructor ${name} cannot be invoked without 'new'`,
  namesTypeOfNonFunction: false,
  whenStuck: 'a real program would hang',
  givesJsonLine: false,
  namesEveryMissingColon: false,
  keepsFirstMessage: false,
  closesSyncIterator: false,
});
