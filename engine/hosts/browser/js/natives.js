// The functions of task_natives.cpp and page_natives.cpp.

import { runtime } from '../../common/js/web-idl.js';

/** @import { JobId, NativesWith } from '../../common/js/types' */

/**
 * @typedef {object} TaskNatives
 * @property {() => JobId} currentTask It stays the same while the task's microtasks run.
 * @property {(job: JobId, wait: number, period: number) => number} startTimer Gives the due time. See timers.h.
 * @property {() => number} zeroDelayRank
 * @property {() => JobId} originTask The task that the running code descends from, through any awaits.
 */

/**
 * @typedef {object} PageNatives
 * @property {() => {name: string, code: string, html: string, isModule: boolean}} program
 * @property {(job: JobId) => void} waitForFrame
 * @property {(job: JobId) => void} joinFrame The one that is under way, or else the next.
 * @property {() => number} frameTime
 * @property {(job: JobId) => void} waitForIdle
 * @property {() => number | undefined} idleDeadline Undefined outside an idle period.
 * @property {() => void} invalidatePage
 * @property {() => void} paintAtOnce
 * @property {(id: number) => void} describeRoot
 * @property {(id: number, tag: string, text: string, selector: string, style: string, type: string,
 *   flags: import('../../../enums').PageFlag[], children: number[]) => void} describeNode
 */

/** A worker has only the first. */
export const natives = () => /** @type {NativesWith<TaskNatives & PageNatives>} */ (runtime.natives);
