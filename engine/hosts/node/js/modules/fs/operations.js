// Turns a call of `fs` into work for the pool, and runs it for a promise.
/** @import { Operation } from '../pool.js' */
import host from 'given:host';
import { WORKING_FOLDER } from '../../process.js';
import { resolve } from '../path.js';
import { runOnPool } from '../pool.js';
import { pathOf, signalOf } from './arguments.js';
import { descriptorOperations } from './descriptor-operations.js';
import { fileOperations } from './file-operations.js';
import { findDescriptor } from './open-file.js';

const { runtime } = host;
const { Buffer } = host.builtin('buffer');

/** @type {Record<string, string | undefined>} Its name in errors, where that is not "path". */
const FIRST_ARGUMENTS = { copyFile: 'src', mkdtemp: 'prefix', rename: 'oldPath' };
/** @type {Record<string, number | undefined>} Where the options are, if they may have an encoding and a signal. */
const OPTIONS_AT = { readFile: 1, readdir: 1, writeFile: 2, appendFile: 2 };
const READERS = /^(read|readFile|access|[fl]?stat|readdir|close)$/;

/** @param {string} path */
const shortened = (path) => path.replace(`${WORKING_FOLDER}/`, '');

/** @type {(api: string, name: string, args: unknown[]) => Operation} */
export function operationOf(api, name, args) {
  const optionsAt = OPTIONS_AT[name];
  const signal = optionsAt === undefined ? undefined : signalOf(args[optionsAt]);
  const [first, ...rest] = args;
  const writes = name === 'open' ? /[wa]/.test(String(rest[0])) : !READERS.test(name);
  if (!fileOperations[name] || (descriptorOperations[name] && typeof first === 'number')) {
    const file = findDescriptor(first);
    const trips = descriptorOperations[name](first, ...rest);
    const files = file && name !== 'close' ? { paths: [file.absolutePath], writes } : undefined;
    return { api, subject: shortened(file?.path ?? ''), trips, signal, files };
  }
  const path = pathOf(first, FIRST_ARGUMENTS[name]);
  const trips = fileOperations[name](path, ...rest);
  const paths = name === 'copyFile' || name === 'rename' ? [path, pathOf(rest[0], 'dest')] : [path];
  return {
    api,
    subject: shortened(path),
    trips,
    signal,
    files: { paths: paths.map((each) => resolve(each)), writes },
  };
}

/** Only the promise style takes its data in parts. @param {string} api @param {unknown} data */
function joinParts(api, data) {
  if (typeof data !== 'object' || data === null || ArrayBuffer.isView(data)) return data;
  if (Symbol.asyncIterator in data)
    runtime.refuse(
      `An async iterable as the data of ${api}`,
      'Pass a string or a Buffer, or use a write stream.',
    );
  if (!(Symbol.iterator in data)) return data;
  return Buffer.concat(Array.from(/** @type {Iterable<unknown>} */ (data), (part) => Buffer.from(part)));
}

/**
 * @param {string} api @param {string} name @param {unknown[]} args
 * @param {{isOfHandle: boolean, resultOf?: (result: unknown) => unknown}} how Only a handle gives a descriptor.
 */
export function runForPromise(api, name, args, { isOfHandle, resultOf }) {
  const { promise, resolve: fulfil, reject } = runtime.promises.defer(api);
  try {
    if (!isOfHandle && typeof args[0] === 'number') pathOf(args[0], FIRST_ARGUMENTS[name]);
    if (/^(write|append)File$/.test(name)) args[1] = joinParts(api, args[1]);
    runOnPool(host, operationOf(api, name, args), undefined, (error, result) =>
      error ? reject(error) : fulfil(resultOf ? resultOf(result) : result),
    );
  } catch (error) {
    reject(error);
  }
  return promise;
}
