// `fs` in its three styles: blocking, with a callback, and with a promise.
/** @import { ApiRoles, Callable } from '../../types' */
import host from 'given:host';
import { requireFunction } from '../../errors.js';
import { asFields, defineLazily, exportApis } from '../../members.js';
import { meetWorkUnderway, runBlocking, runOnPool } from '../pool.js';
import { bytesOf } from './arguments.js';
import { descriptorOperations, withBufferFirst } from './descriptor-operations.js';
import { FileHandle } from './file-handle.js';
import { fileOperations } from './file-operations.js';
import { operationOf, runForPromise } from './operations.js';
import { Stats } from './stats.js';

const { runtime } = host;

/** Their callback is given the buffer back. */
const ECHOES = /^(read|write|writev)$/;

const fileStreams = () => host.load('node-streams.js').fileStreams;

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

/** @param {string} name @returns {Callable} */
const blocking =
  (name) =>
  (...args) => {
    const [fd, data] = args;
    if ((fd !== 1 && fd !== 2) || !/^(write|writeFile|appendFile)$/.test(name))
      return runBlocking(host, operationOf(`fs.${name}Sync`, name, args));
    const bytes = bytesOf(data, undefined);
    host.print(fd, bytes.toString());
    return name === 'write' ? bytes.length : undefined;
  };

/** @param {string} name @returns {Callable} */
const callingBack =
  (name) =>
  (...given) => {
    const last = given.length > 1 ? given.pop() : undefined;
    // writeFile and appendFile look for it in the options' place, and no further forward.
    const callback = /^(write|append)File$/.test(name) && given.length < 2 ? undefined : last;
    if (name !== 'close' || callback !== undefined) requireFunction(runtime, callback, 'cb');
    const args = name === 'read' ? [given[0], ...withBufferFirst(given.slice(1))] : given;
    runOnPool(host, operationOf(`fs.${name}`, name, args), callback, (error, result) => {
      const results = ECHOES.test(name)
        ? [result ?? 0, args[1]]
        : error || result === undefined
          ? []
          : [result];
      if (typeof callback === 'function') runtime.callBack(callback, undefined, [error, ...results]);
      else if (error) throw error;
    });
  };

/** @param {string} name @returns {Callable} */
const promising =
  (name) =>
  (first, ...rest) => {
    const isOfHandle = first instanceof FileHandle && name in descriptorOperations;
    const resultOf = name === 'open' ? (/** @type {unknown} */ fd) => new FileHandle(Number(fd)) : undefined;
    return runForPromise(`fs.promises.${name}`, name, [isOfHandle ? first.fd : first, ...rest], {
      isOfHandle,
      resultOf,
    });
  };

export function createFs() {
  /** @type {Record<string, Callable>} */
  const plain = {
    existsSync,
    createReadStream: (path, options) => new (fileStreams().ReadStream)(path, options),
    createWriteStream: (path, options) => new (fileStreams().WriteStream)(path, options),
  };
  /** @type {Record<string, Callable>} */
  const promised = {};
  /** @type {ApiRoles} */
  const roles = { existsSync: 'sync' };
  for (const name of Object.keys({ ...fileOperations, ...descriptorOperations })) {
    roles[`${name}Sync`] = 'sync';
    plain[`${name}Sync`] = blocking(name);
    plain[name] = callingBack(name);
    if (name in fileOperations) promised[name] = promising(name);
  }

  const constants = { F_OK: 0, R_OK: 4, W_OK: 2, X_OK: 1 };
  const promises = exportApis(runtime, 'fs.promises.', { ...promised, constants });
  const fs = exportApis(runtime, 'fs.', { ...plain, constants, promises }, roles);
  fs.Stats = Stats;
  defineLazily(fs, 'ReadStream', () => fileStreams().ReadStream);
  defineLazily(fs, 'WriteStream', () => fileStreams().WriteStream);
  for (const [name, count] of [
    ['read', 'bytesRead'],
    ['write', 'bytesWritten'],
  ])
    runtime.define(asFields(fs[name]), runtime.hiddenKey('promisifiedFields'), [count, 'buffer']);
  return fs;
}
