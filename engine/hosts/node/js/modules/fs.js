// `fs` in its three styles: blocking, with a callback, and with a promise.
/** @import { Callable, Host } from '../types' */
import { invalidArgument, invalidValue, optionalSignal, requireFunction } from '../errors.js';
import { exportApis } from '../members.js';
import { WORKING_FOLDER } from '../process.js';
import { createFileOperations, optionsOf, pathOf } from './file-operations.js';
import { resolve as resolvePath } from './path.js';
import { meetWorkUnderway, runBlocking, runOnPool } from './pool.js';

/** @type {Record<string, string | undefined>} Its name in errors, where that is not "path". */
const FIRST_ARGUMENTS = { copyFile: 'src', rename: 'oldPath' };
/** @type {Record<string, number | undefined>} Where the options are, if they may have an encoding and a signal. */
const OPTIONS_AT = { readFile: 1, readdir: 1, writeFile: 2, appendFile: 2 };
const READERS = ['readFile', 'access', 'stat', 'lstat', 'readdir'];

/** @param {Host} host */
export function createFs(host) {
  const { runtime } = host;
  const operations = createFileOperations(host);
  const { Buffer } = host.builtin('buffer');

  /** Only the promise style takes its data in parts. @param {string} name @param {unknown} data */
  function joinParts(name, data) {
    if (typeof data !== 'object' || data === null || ArrayBuffer.isView(data)) return data;
    if (Symbol.asyncIterator in data) {
      runtime.refuse(`An async iterable as the data of fs.promises.${name}`, 'Pass a string or a Buffer.');
    }
    if (!(Symbol.iterator in data)) return data;
    return Buffer.concat(Array.from(/** @type {Iterable<unknown>} */ (data), (part) => Buffer.from(part)));
  }

  /** @param {unknown} options */
  function signalOf(options) {
    if (options === undefined || options === null || typeof options === 'function') return undefined;
    if (typeof options !== 'string' && typeof options !== 'object') {
      throw invalidArgument(runtime, 'options', 'one of type string or object', options);
    }
    const { encoding, signal } = optionsOf(options);
    if (encoding && encoding !== 'buffer' && !Buffer.isEncoding(encoding)) {
      throw invalidValue(runtime, 'encoding', encoding, 'is invalid encoding');
    }
    return optionalSignal(runtime, signal);
  }

  /** @type {(api: string, name: string, args: unknown[]) => import('./pool.js').Operation} */
  function operationOf(api, name, args) {
    const optionsAt = OPTIONS_AT[name];
    const signal = optionsAt === undefined ? undefined : signalOf(args[optionsAt]);
    const path = pathOf(runtime, args[0], FIRST_ARGUMENTS[name] ?? 'path');
    const trips = operations[name](path, ...args.slice(1));
    const paths = FIRST_ARGUMENTS[name] ? [path, pathOf(runtime, args[1], 'dest')] : [path];
    const files = { paths: paths.map((each) => resolvePath(each)), writes: !READERS.includes(name) };
    return { api, subject: path.replace(`${WORKING_FOLDER}/`, ''), trips, signal, files };
  }

  /** @param {unknown} path */
  function existsSync(path) {
    if (typeof path !== 'string' && typeof path !== 'object') return false;
    try {
      const operation = operationOf('fs.existsSync', 'access', [path]);
      meetWorkUnderway(host, operation);
      operation.trips[0].work?.();
      return true;
    } catch {
      return false;
    }
  }

  /** @type {Record<string, Callable>} */
  const plain = { existsSync };
  /** @type {Record<string, Callable>} */
  const promised = {};
  /** @type {import('../../../../runtime/js/runtime').ApiRoles} */
  const roles = { existsSync: 'sync' };
  Object.keys(operations).forEach((name) => {
    roles[`${name}Sync`] = 'sync';
    plain[`${name}Sync`] = (...args) => runBlocking(host, operationOf(`fs.${name}Sync`, name, args));
    plain[name] = (...args) => {
      const last = args.length > 1 ? args.pop() : undefined;
      // writeFile and appendFile look for it in the options' place, and no further forward.
      const isMisplaced = /^(write|append)File$/.test(name) && args.length < 2;
      const callback = isMisplaced ? undefined : last;
      requireFunction(runtime, callback, 'cb');
      runOnPool(host, operationOf(`fs.${name}`, name, args), callback, (error, result) => {
        runtime.callBack(callback, undefined, error || result === undefined ? [error] : [null, result]);
      });
    };
    promised[name] = (...args) => {
      const { promise, resolve, reject } = runtime.promises.defer(`fs.promises.${name}`);
      try {
        if (/^(write|append)File$/.test(name)) args[1] = joinParts(name, args[1]);
        runOnPool(host, operationOf(`fs.promises.${name}`, name, args), undefined, (error, result) =>
          error ? reject(error) : resolve(result),
        );
      } catch (error) {
        reject(error);
      }
      return promise;
    };
  });

  const constants = { F_OK: 0, R_OK: 4, W_OK: 2, X_OK: 1 };
  const promises = exportApis(runtime, 'fs.promises.', { ...promised, constants });
  return exportApis(runtime, 'fs.', { ...plain, constants, promises }, roles);
}
