// https://w3c.github.io/longtasks/

import { announceEntry, timestampOf } from '../../../common/js/performance.js';
import { runtime } from '../../../common/js/web-idl.js';

/** @param {number} start Of the task that has just ended. */
export function reportLongTask(start) {
  const duration = Math.floor(runtime.now() - start);
  announceEntry({ name: 'self', entryType: 'longtask', startTime: timestampOf(start), duration });
}
