// `fs` in its three styles: blocking, with a callback, and with a promise.
/** @import { Callable, Host } from '../types' */
import { requireFunction } from '../errors.js';
import { exportApis, refuseMembers } from '../members.js';
import { WORKING_FOLDER } from '../process.js';
import { createFileOperations, pathOf } from './file-operations.js';
import { runBlocking, runOnPool } from './pool.js';

const NOT_SIMULATED =
  'chmod chown cp link mkdtemp open opendir readlink realpath statfs symlink truncate utimes';
const ON_DESCRIPTORS = 'close fchmod fdatasync fstat fsync ftruncate read readv write writev';
/** @type {Record<string, string | undefined>} Its name in errors, where that is not "path". */
const FIRST_ARGUMENTS = { copyFile: 'src', rename: 'oldPath' };

/** @param {Host} host */
export function createFs(host) {
  const { runtime } = host;
  const { disk, operations } = createFileOperations(host);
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

  /** @type {(api: string, name: string, args: unknown[]) => import('./pool.js').Operation} */
  function operationOf(api, name, [first, ...rest]) {
    const path = pathOf(runtime, first, FIRST_ARGUMENTS[name] ?? 'path');
    return { api, subject: path.replace(`${WORKING_FOLDER}/`, ''), trips: operations[name](path, ...rest) };
  }

  /** @type {Record<string, Callable>} */
  const plain = { existsSync: (path) => typeof path === 'string' && disk.get(path) !== undefined };
  /** @type {Record<string, Callable>} */
  const promised = {};
  /** @type {import('../../../../runtime/js/runtime').ApiRoles} */
  const roles = { existsSync: 'sync' };
  Object.keys(operations).forEach((name) => {
    roles[`${name}Sync`] = 'sync';
    plain[`${name}Sync`] = (...args) => runBlocking(host, operationOf(`fs.${name}Sync`, name, args));
    plain[name] = (...args) => {
      const callback = args.length > 1 ? args.pop() : undefined;
      requireFunction(runtime, callback, 'cb');
      runOnPool(host, operationOf(`fs.${name}`, name, args), callback, (error, result) => {
        runtime.invoke(callback, undefined, error || result === undefined ? [error] : [null, result]);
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
  refuseMembers(runtime, promises, 'fs.promises.', `${NOT_SIMULATED} watch`);
  const fs = exportApis(runtime, 'fs.', { ...plain, constants, promises }, roles);
  const others = `${NOT_SIMULATED} ${ON_DESCRIPTORS}`.replace(/\w+/g, '$& $&Sync');
  return refuseMembers(
    runtime,
    fs,
    'fs.',
    `${others} createReadStream createWriteStream exists unwatchFile watch watchFile`,
  );
}
