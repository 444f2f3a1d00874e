// alert, confirm and prompt stop the thread until the user answers. The simulated user takes a second to
// read, and then presses OK.

import { runtime } from '../../../../common/js/web-idl.js';

const READING_MS = 1000;

/**
 * Tutorials print with alert(), so its text goes to the console too.
 * @param {string} api
 * @param {unknown} message
 * @param {import('../../../../../enums').BlockCause} [cause]
 */
function show(api, message, cause = 'question') {
  runtime.log('info', `${api}: ${String(message)}`);
  runtime.block(api, READING_MS, cause);
}

export default function installDialogs() {
  runtime.defineApis(runtime.global, '', {
    alert(/** @type {unknown[]} */ ...args) {
      show('alert', args.length > 0 ? args[0] : '', 'alert');
    },
    confirm(message = '') {
      show('confirm', message);
      runtime.note('browser.confirmed');
      return true;
    },
    prompt(message = '', suggestion = '') {
      show('prompt', message);
      runtime.note('browser.prompted', `"${String(suggestion)}"`);
      return String(suggestion);
    },
  });
}
