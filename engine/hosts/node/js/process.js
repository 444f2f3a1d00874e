// The `process` object.
/** @import { Host, Process, Runtime } from './types' */
import { codedError, invalidArgument, outOfRange, requireFunction, requireInteger } from './errors.js';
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
 * @param {() => import('./types').BufferType} buffers
 * @returns {Process}
 */
export function createProcess(runtime, EventEmitter, buffers) {
  const uptimeMs = () => UPTIME_AT_START_MS + runtime.readClock();

  /**
   * @param {unknown} callback
   * @param {unknown[]} args
   * @param {string} api
   */
  function queueTick(callback, args, api) {
    requireFunction(runtime, callback);
    if (process._exiting) return;
    runtime.post({ kind: 'nextTick', queue: 'nextTick', api, callback }, () => {
      runtime.invoke(callback, undefined, args);
    });
  }

  /** @param {unknown} chunk @param {string} [encoding] */
  function textOf(chunk, encoding) {
    if (chunk === null)
      throw codedError(TypeError, 'ERR_STREAM_NULL_VALUES', 'May not write null values to stream');
    if (typeof chunk === 'string') return encoding ? buffers().from(chunk, encoding).toString() : chunk;
    if (ArrayBuffer.isView(chunk))
      return buffers().from(chunk.buffer, chunk.byteOffset, chunk.byteLength).toString();
    const expected = 'of type string or an instance of Buffer, TypedArray, or DataView';
    throw invalidArgument(runtime, 'chunk', expected, chunk);
  }

  /**
   * @param {string} name
   * @param {(text: string) => void} print
   */
  function createStream(name, print) {
    return exportApis(runtime, `process.${name}.`, {
      write(chunk, ...rest) {
        const text = textOf(chunk, typeof rest[0] === 'string' ? rest[0] : undefined);
        if (text !== '') print(text);
        const callback = rest[rest.length - 1];
        if (typeof callback === 'function') queueTick(callback, [], `${name}.write`);
        return true;
      },
    });
  }

  const process = Object.assign(
    new EventEmitter(),
    { title: 'node', version: `v${VERSION}`, versions: { node: VERSION }, platform: 'linux', arch: 'x64' },
    { pid: 4242, argv: ['/usr/bin/node'], execArgv: [], _exiting: false },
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
          if (since && since.length !== 2) throw outOfRange('time', '2', since.length);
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
  defineExitCode(runtime, process);
  const bigint = () => runtime.natives.makeBigInt(Math.round(uptimeMs() * 1e6));
  Object.assign(process.hrtime, exportApis(runtime, 'process.hrtime.', { bigint }));
  Object.defineProperty(process, Symbol.toStringTag, { value: 'process', configurable: true });
  return process;
}
