// Steps that tell why a transition did or did not start.

import { runtime } from '../../../common/js/web-idl.js';
import { timelineTime } from './page.js';

/** @type {Record<string, number | undefined>} */
const lastTold = {};

/** Of the many elements that one change can reach, the first stands for all. @param {string} key @param {string} detail */
export function noteOnce(key, detail) {
  if (lastTold[key] === timelineTime()) return;
  lastTold[key] = timelineTime();
  runtime.note(key, detail);
}
