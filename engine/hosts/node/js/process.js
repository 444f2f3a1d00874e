// The `process` object.
/** @import { Host, Process, Runtime } from './types' */
import { invalidArgument, outOfRange, requireFunction, requireInteger } from './errors.js';
import { exportApis } from './members.js';

export const WORKING_FOLDER = '/app';

const VERSION = '24.16.0';
const UPTIME_AT_START_MS = 30;

/** A tick of Node's own. @param {Runtime} runtime @param {string} api @param {() => void} run */
export function inNextTick(runtime, api, run) {
  runtime.post({ kind: 'nextTick', queue: 'nextTick', api }, run);
}

/** @param {Runtime} runtime @param {object} process */
function defineExitCode(runtime, process) {
  /** @type {number | undefined} */
  let exitCode;
  /** @param {unknown} given */
  function set(given) {
    const isNumeric = typeof given === 'string' && given !== '' && !Number.isNaN(Number(given));
    const code = isNumeric ? Number(given) : (given ?? undefined);
    if (code !== undefined) requireInteger(runtime, code, 'code');
    exitCode = code === undefined ? code : code | 0;
  }
  Object.defineProperty(process, 'exitCode', { get: () => exitCode, set, enumerable: true });
}

/**
 * @param {Runtime} runtime
 * @param {Host['EventEmitter']} EventEmitter
 * @returns {Process}
 */
export function createProcess(runtime, EventEmitter) {
  const uptimeMs = () => UPTIME_AT_START_MS + runtime.readClock();

  /** @type {(callback: unknown, ...args: unknown[]) => void} */
  function nextTick(callback, ...args) {
    requireFunction(runtime, callback);
    if (process._exiting) return;
    runtime.post({ kind: 'nextTick', queue: 'nextTick', api: 'process.nextTick', callback }, () => {
      runtime.invoke(callback, undefined, args);
    });
  }

  const process = Object.assign(
    /** @type {import('./types').Emitter} */ (/** @type {unknown} */ (new EventEmitter())),
    { title: 'node', version: `v${VERSION}`, versions: { node: VERSION }, platform: 'linux', arch: 'x64' },
    { pid: 4242, argv: ['/usr/bin/node'], execArgv: [], _exiting: false },
    exportApis(
      runtime,
      'process.',
      {
        nextTick,
        cwd: () => WORKING_FOLDER,
        uptime: () => uptimeMs() / 1000,
        /** @param {unknown} since */
        hrtime(since) {
          if (since !== undefined && !Array.isArray(since)) {
            throw invalidArgument(runtime, 'time', 'an instance of Array', since);
          }
          if (since && since.length !== 2) throw outOfRange('time', '2', since.length);
          const nanoseconds = Math.round(uptimeMs() * 1e6) - (since ? since[0] * 1e9 + since[1] : 0);
          const seconds = Math.floor(nanoseconds / 1e9);
          return [seconds, nanoseconds - seconds * 1e9];
        },
      },
      { nextTick: 'later' },
    ),
  );
  defineExitCode(runtime, process);
  const bigint = () => runtime.natives.makeBigInt(Math.round(uptimeMs() * 1e6));
  Object.assign(process.hrtime, exportApis(runtime, 'process.hrtime.', { bigint }));
  Object.defineProperty(process, Symbol.toStringTag, { value: 'process', configurable: true });
  return process;
}
