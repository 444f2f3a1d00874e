// The language as Node 24 has it. Its V8 is older than Chromium's.
/** @import { Dialect } from '../../../runtime/js/runtime' */
/** @import { Runtime } from './types' */
import { requireFunction } from './errors.js';

/**
 * @param {Runtime} runtime
 * @returns {Dialect}
 */
export const nodeDialect = (runtime) => ({
  checkMicrotask: (callback) => requireFunction(runtime, callback),
  missingNew: (name) => `Class constructor ${name} cannot be invoked without 'new'`,
  microtasksOfImport(levels, awaits) {
    if (levels === 0) return { before: 0, after: 3, toFail: 3 };
    return { before: 2 * levels - 1, after: awaits ? 4 : 5, toFail: 7 };
  },
  whenStuck: 'a real program would hang',
  keepsFirstMessage: false,
  hasUpsert: false,
  mayBlock: true,
  negativeExponent: 'undefined must be positive',
});
