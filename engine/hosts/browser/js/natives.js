// The functions of agent_natives.cpp and page_natives.cpp.

import { runtime } from '../../common/js/web-idl.js';

/** @typedef {import('../../../runtime/js/runtime').JobSpec} JobSpec */

/**
 * @typedef {object} AgentNatives
 * @property {() => number} currentTask It stays the same while the task's microtasks run.
 * @property {() => number} zeroDelayRank
 * @property {(path: string) => string | undefined} readProgramFile
 * @property {(url: string) => {latency?: number, status?: number, fails: boolean}} networkRule
 * @property {(spec: JobSpec, latency: number, run: () => void) => number} answerAfter
 * @property {() => void} offerNode The program seems to be written for Node.
 */

/**
 * @typedef {object} PageNatives
 * @property {() => {name: string, code: string, html: string, isModule: boolean}} program
 * @property {(job: number) => void} waitForFrame
 * @property {() => number} frameTime
 * @property {(job: number) => void} waitForIdle
 * @property {() => number | undefined} idleDeadline Undefined outside an idle period.
 * @property {() => void} invalidatePage
 * @property {() => void} paintAtOnce
 * @property {(id: number) => void} describeRoot
 * @property {(id: number, tag: string, text: string, selector: string, style: string, type: string,
 *   flags: number, children: number[]) => void} describeNode
 */

/** @returns {AgentNatives & PageNatives} A worker has only the first. */
export const natives = () => runtime.natives;
