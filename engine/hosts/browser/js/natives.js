// The functions of task_natives.cpp, page_natives.cpp and picture_natives.cpp.

import { runtime } from '../../common/js/web-idl.js';

/** @import { BoxFlag, Interest, Phase } from '../../../enums' */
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
 * @property {(job: JobId, step: Phase) => void} waitForFrame
 * @property {(job: JobId) => void} joinFrame The one that is under way, or else the next.
 * @property {() => number} frameTime
 * @property {(job: JobId) => void} waitForIdle
 * @property {() => number | undefined} idleDeadline Undefined outside an idle period.
 * @property {() => void} invalidatePage
 * @property {() => void} openDocument From now on, frames ask the document for its part.
 * @property {(interest: Interest) => void} noteInterest The viewer sends only the inputs that the page can notice.
 * @property {(isHidden: boolean) => void} setHidden
 * @property {() => void} requestObservedFrame One that may run code, though nothing has to be painted.
 * @property {(due: number, movesUntil: number, isEndless: boolean) => void} planAnimations
 * @property {() => void} announceStep Shows the frame's present step in the loop.
 * @property {(stage: 'style' | 'layout', elements: number) => void} runStage
 * @property {(stage: 'style' | 'layout', elements: number, site: number) => void} forceStage
 */

/**
 * Areas are [x, y, width, height], and matrices the six numbers of matrix().
 * @typedef {object} PictureNatives
 * @property {(id: number, container: number, area: number[], matrix: number[], scroll: number[]) => void} placeBox
 * @property {(id: number, look: object, flags: BoxFlag[], motions: number[]) => void} dressBox
 * @property {(id: number, children: number[], numbers: number[]) => void} setChildren
 * @property {(id: number, areas: number[][], texts: string[]) => void} setPieces
 * @property {(root: number, notLaidOut: string, isCutShort: boolean) => void} describePage
 * @property {(x: number, y: number) => number} nodeAt
 * @property {() => void} paintAtOnce
 * @property {(label: string, start: number, period: number, end: number, matrices: number[][], opacities: number[],
 *   fills: number[]) => number} startMotion
 * @property {(motion: number) => void} stopMotion
 */

/** A worker has only the first. */
export const natives = () =>
  /** @type {NativesWith<TaskNatives & PageNatives & PictureNatives>} */ (runtime.natives);
