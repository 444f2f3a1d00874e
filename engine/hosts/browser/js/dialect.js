// The language as Chromium has it.

import { constructionFailure } from '../../common/js/web-idl.js';

/**
 * @param {string} scope The interface that has the global functions: "Window" or "WorkerGlobalScope".
 * @returns {import('../../../runtime/js/runtime').Dialect}
 */
export const chromiumDialect = (scope) => ({
  missingNew: (name) =>
    constructionFailure(
      name,
      "Please use the 'new' operator, this DOM object constructor cannot be called as a function.",
    ),
  microtasksOfImport: () => ({ before: 0, after: 1, toFail: 0 }),
  whenStuck: scope === 'Window' ? 'a real page would freeze' : 'a real worker would never answer',
  keepsFirstMessage: true,
  hasUpsert: true,
  mayBlock: scope !== 'Window',
  negativeExponent: 'Exponent must be positive',
});
