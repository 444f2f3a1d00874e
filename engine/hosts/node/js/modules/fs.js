// `fs` in its three styles: blocking, with a callback, and with a promise.
/** @import { Any, AnyFunction, Host } from '../types' */
import { invalidArgument, requireFunction } from '../errors.js';
import { exportApis, refuseMembers } from '../members.js';
import { WORKING_FOLDER } from '../process.js';
import { createFileOperations } from './file-operations.js';
import { runBlocking, runOnPool } from './pool.js';

const NOT_SIMULATED =
  'chmod chown cp link mkdtemp open opendir readlink realpath statfs symlink truncate utimes';
const ON_DESCRIPTORS = 'close fchmod fdatasync fstat fsync ftruncate read readv write writev';

/** @param {Host} host */
export function createFs(host) {
  const { runtime } = host;
  const { disk, operations } = createFileOperations(host);

  /** @param {Any} path */
  function pathOf(path) {
    if (typeof path === 'string') return path;
    if (path?.protocol === 'file:') return decodeURIComponent(path.pathname);
    if (path instanceof Uint8Array) return path.toString();
    throw invalidArgument(runtime, 'path', 'of type string or an instance of Buffer or URL', path);
  }

  /** @type {(api: string, name: string, args: Any[]) => import('./pool.js').Operation} */
  function operationOf(api, name, [first, ...rest]) {
    const path = pathOf(first);
    return { api, subject: path.replace(`${WORKING_FOLDER}/`, ''), trips: operations[name](path, ...rest) };
  }

  /** @type {Record<string, AnyFunction>} */
  const plain = { existsSync: (path) => typeof path === 'string' && disk.get(path) !== undefined };
  /** @type {Record<string, AnyFunction>} */
  const promised = {};
  Object.keys(operations).forEach((name) => {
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
        runOnPool(host, operationOf(`fs.promises.${name}`, name, args), 'resolve', (error, result) =>
          error ? reject(error) : resolve(result),
        );
      } catch (error) {
        reject(error);
      }
      return promise;
    };
  });

  const fs = exportApis(runtime, 'fs.', plain);
  fs.constants = { F_OK: 0, R_OK: 4, W_OK: 2, X_OK: 1 };
  fs.promises = exportApis(runtime, 'fs.promises.', promised);
  fs.promises.constants = fs.constants;
  refuseMembers(runtime, fs.promises, 'fs.promises.', `${NOT_SIMULATED} watch`);
  const others = `${NOT_SIMULATED} ${ON_DESCRIPTORS}`.replace(/\w+/g, '$& $&Sync');
  return refuseMembers(
    runtime,
    fs,
    'fs.',
    `${others} createReadStream createWriteStream exists unwatchFile watch watchFile`,
  );
}
