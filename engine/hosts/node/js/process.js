// The `process` object.
/** @import { Host, Process, Runtime } from './types' */
import { invalidArgument, requireFunction } from './errors.js';
import { exportApis, refuseMembers } from './members.js';

export const WORKING_FOLDER = '/app';

const VERSION = '20.20.2';
const UPTIME_AT_START_MS = 30;

/**
 * @param {Runtime} runtime
 * @param {Host['EventEmitter']} EventEmitter
 * @returns {Process}
 */
export function createProcess(runtime, EventEmitter) {
  const uptimeMs = () => UPTIME_AT_START_MS + runtime.readClock();

  /**
   * @param {unknown} callback
   * @param {unknown[]} args
   * @param {string} api
   */
  function queueTick(callback, args, api) {
    requireFunction(runtime, callback);
    runtime.post({ kind: 'nextTick', queue: 'nextTick', api, callback }, () => {
      runtime.invoke(callback, undefined, args);
    });
  }

  /**
   * @param {string} name
   * @param {(text: string) => void} print
   */
  function createStream(name, print) {
    const stream = exportApis(runtime, `process.${name}.`, {
      write(chunk, ...rest) {
        if (chunk !== '') print(String(chunk));
        const callback = rest[rest.length - 1];
        if (typeof callback === 'function') queueTick(callback, [], `${name}.write`);
        return true;
      },
    });
    return refuseMembers(runtime, stream, `process.${name}.`, 'end on once pipe cursorTo clearLine');
  }

  const process = Object.assign(
    new EventEmitter(),
    { title: 'node', version: `v${VERSION}`, versions: { node: VERSION }, platform: 'linux', arch: 'x64' },
    { pid: 4242, env: {}, argv: ['/usr/bin/node'], execArgv: [], exitCode: undefined },
    exportApis(
      runtime,
      'process.',
      {
        /** @type {(callback: unknown, ...args: unknown[]) => void} */
        nextTick: (callback, ...args) => queueTick(callback, args, 'process.nextTick'),
        cwd: () => WORKING_FOLDER,
        uptime: () => uptimeMs() / 1000,
        /** @param {unknown} since */
        hrtime(since) {
          if (since !== undefined && !Array.isArray(since)) {
            throw invalidArgument(runtime, 'time', 'an instance of Array', since);
          }
          const nanoseconds = Math.round(uptimeMs() * 1e6) - (since ? since[0] * 1e9 + since[1] : 0);
          const seconds = Math.floor(nanoseconds / 1e9);
          return [seconds, nanoseconds - seconds * 1e9];
        },
        stdout: createStream('stdout', (text) => runtime.log('partial', text)),
        stderr: createStream('stderr', (text) => runtime.log('error', text.replace(/\n$/, ''))),
      },
      { nextTick: 'later' },
    ),
  );
  const bigint = () =>
    runtime.refuse('process.hrtime.bigint', 'It needs BigInt. Use process.hrtime() or performance.now().');
  Object.assign(process.hrtime, { bigint });
  Object.defineProperty(process, Symbol.toStringTag, { value: 'process', configurable: true });
  return refuseMembers(
    runtime,
    process,
    'process.',
    'abort chdir cpuUsage emitWarning getActiveResourcesInfo kill memoryUsage resourceUsage ' +
      'setUncaughtExceptionCaptureCallback umask',
    'config execPath features ppid release report stdin',
  );
}
