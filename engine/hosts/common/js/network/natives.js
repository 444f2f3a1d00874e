// The functions of network_natives.cpp.

import { runtime } from '../web-idl.js';

/** @import { JobId, JobSpec, NativesWith } from '../types' */

/**
 * @typedef {object} NetworkRule What the `// network:` comments say of one request.
 * @property {number} [latency]
 * @property {number} [status]
 * @property {boolean} [fails]
 * @property {number} [chunks]
 * @property {number} [chunkGap]
 * @property {boolean} [echoes]
 */

/**
 * @typedef {object} NetworkNatives
 * @property {(path: string) => string | undefined} readServedFile One of the program's own.
 * @property {(url: string) => NetworkRule} networkRule Each call moves on to the next answer, so ask once for a request.
 * @property {(spec: JobSpec, latency: number, run: () => void) => JobId} answerAfter
 */

export const networkNatives = () => /** @type {NativesWith<NetworkNatives>} */ (runtime.natives);
