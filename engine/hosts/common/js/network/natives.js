// The functions of network_natives.cpp.

import { runtime } from '../web-idl.js';

/** @import { JobId, JobSpec, NativesWith } from '../types' */

/**
 * @typedef {object} NetworkNatives
 * @property {(path: string) => string | undefined} readServedFile One of the program's own.
 * @property {(url: string) => {latency?: number, status?: number, fails: boolean}} networkRule
 * @property {(spec: JobSpec, latency: number, run: () => void) => JobId} answerAfter
 */

export const networkNatives = () => /** @type {NativesWith<NetworkNatives>} */ (runtime.natives);
