// The wrong beliefs, each as a change to the rules of a realm that has not yet run. docs/beliefs.md says what
// each means. Only a run under one loads this.

import given from 'given:beliefs';
import { asyncCallIsDeferred, awaitBlocks, executorIsDeferred, forEachAwaits } from './calls.js';
import {
  chainRunsAtOnce,
  microtasksWaitForAllTasks,
  promisesAreTasks,
  promisesBeforeTicks,
} from './microtasks.js';
import { timersIgnoreDelay, timersInterrupt, zeroDelayRunsNow } from './timers.js';
import { varPerIteration } from './variables.js';

/** @import { Seams } from '../../../../runtime/js/belief' */

/** @type {Map<string, (seams: Seams) => void>} */
const BELIEFS = new Map([
  ['promises-are-tasks', promisesAreTasks],
  ['zero-delay-runs-now', zeroDelayRunsNow],
  ['executor-is-deferred', executorIsDeferred],
  ['async-call-is-deferred', asyncCallIsDeferred],
  ['await-blocks', awaitBlocks],
  ['chain-runs-at-once', chainRunsAtOnce],
  ['timers-ignore-delay', timersIgnoreDelay],
  ['timers-interrupt', timersInterrupt],
  ['microtasks-wait-for-all-tasks', microtasksWaitForAllTasks],
  ['foreach-awaits', forEachAwaits],
  ['var-per-iteration', varPerIteration],
  ['promises-before-ticks', promisesBeforeTicks],
]);

export default () =>
  BELIEFS.get(given.belief) ?? given.core.refuse(`There is no wrong belief "${given.belief}".`);
