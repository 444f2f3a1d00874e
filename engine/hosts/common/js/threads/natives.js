// The functions of thread_natives.cpp. Ports and workers are known by number.

import { runtime } from '../web-idl.js';

/** @import { JobSpec, NativesWith } from '../types' */

/**
 * @typedef {object} ThreadNatives
 * @property {() => number} createChannel The first port. The second is the next number.
 * @property {(name: string) => number} joinChannel
 * @property {(port: number, spec: JobSpec, payload: string) => void} postToPort
 * @property {(port: number) => void} startPort
 * @property {(port: number) => void} detachPort
 * @property {(port: number) => void} adoptPort
 * @property {(port: number) => void} closePort
 * @property {() => number} createWorker The port of its Worker object.
 * @property {(port: number, file: string, text: string, isModule: boolean, name: string) => void} startWorker
 * @property {(port: number, ending: import('../../../../enums').ThreadEnding) => void} terminateWorker
 * @property {() => void} closeWorker
 * @property {(job: number, name: string, isShared: boolean, onlyIfAvailable: boolean) => void} requestLock
 * @property {(job: number) => void} releaseLock
 * @property {(job: number) => boolean} isLockHeld
 * @property {() => string} queryLocks As JSON.
 */

/** @returns {ThreadNatives} */
export const threadNatives = () => /** @type {NativesWith<ThreadNatives>} */ (runtime.natives);
