// What each `fs` function does, as the trips to the pool that Node makes for it.
/** @import { Host, LearnerObject } from '../types' */
/** @import { Trip } from './pool.js' */
import { invalidArgument, invalidValue, requireBoolean } from '../errors.js';
import { FOLDER, isFolderError, MemoryDisk, systemError } from './memory-disk.js';
import { dirname, resolve } from './path.js';

const TRIP_MS = 0.3;

/** @type {(name: string, work?: () => unknown) => Trip} */
const trip = (name, work) => ({ name, ms: TRIP_MS, work });

/** @type {(options: unknown) => LearnerObject} */
export const optionsOf = (options) => (typeof options === 'string' ? { encoding: options } : Object(options));

/**
 * @param {Host['runtime']} runtime
 * @param {unknown} path
 * @param {string} name Of the argument.
 */
export function pathOf(runtime, path, name) {
  if (typeof path === 'number' && name === 'path' && path >>> 0 === path && path <= 2) {
    runtime.refuse('A file descriptor in place of a path');
  }
  if (typeof path === 'string') {
    if (path.indexOf('\0') < 0) return path;
    throw invalidValue(runtime, name, path, 'must be a string, Uint8Array, or URL without null bytes');
  }
  const { protocol, pathname } = optionsOf(path);
  if (protocol === 'file:') return decodeURIComponent(String(pathname));
  if (path instanceof Uint8Array) return path.toString();
  throw invalidArgument(runtime, name, 'of type string or an instance of Buffer or URL', path);
}

/**
 * @param {Host} host
 * @returns {Record<string, (path: string, ...args: unknown[]) => Trip[]>}
 */
export function createFileOperations(host) {
  const { runtime } = host;
  const { Buffer } = host.builtin('buffer');
  const disk = new MemoryDisk(host.natives);

  /** @param {unknown} data @param {unknown} encoding */
  function bytesOf(data, encoding) {
    if (typeof data === 'string') return Buffer.from(data, encoding);
    if (ArrayBuffer.isView(data))
      return Buffer.from(new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
    const expected = 'of type string or an instance of Buffer, TypedArray, or DataView';
    throw invalidArgument(runtime, 'data', expected, data);
  }

  /** @type {(path: string, data: unknown, options: unknown, usualFlag: string) => Trip[]} */
  function write(path, data, options, usualFlag) {
    const flag = String(optionsOf(options).flag || usualFlag);
    const bytes = bytesOf(data, optionsOf(options).encoding || undefined);
    if (!/^[wa]x?\+?$/.test(flag)) runtime.refuse(`The file flag "${flag}"`);
    function check() {
      if (flag[1] === 'x' && disk.get(path)) throw systemError('EEXIST', 'open', path);
      disk.requirePlaceFor(path, 'open');
    }
    return [
      {
        ...trip('open', () => disk.put(path, (flag[0] === 'a' && disk.get(path)) || Buffer.alloc(0), 'open')),
        check,
      },
      trip('write', () => {
        // Without "a" it writes from the start, over whatever another writer has put there since.
        const now = Buffer.from(disk.get(path) ?? []);
        disk.put(
          path,
          Buffer.concat(flag[0] === 'a' ? [now, bytes] : [bytes, now.slice(bytes.length)]),
          'write',
        );
      }),
      trip('close'),
    ];
  }

  /** @type {(path: string, options: unknown) => Trip[]} */
  function read(path, options) {
    const { encoding, flag } = optionsOf(options);
    if (flag && !/^rs?\+?$/.test(String(flag))) runtime.refuse(`The file flag "${flag}"`);
    /** @type {import('./memory-disk.js').Entry} A file that is open can still be read once it is removed. */
    let opened;
    function open() {
      opened = disk.getExisting(path, 'open');
    }
    return [
      { ...trip('open'), check: open },
      trip('stat'),
      trip('read', () => {
        const entry = disk.get(path) ?? opened;
        if (entry === FOLDER) throw systemError('EISDIR', 'read');
        return encoding ? Buffer.from(entry).toString(encoding) : Buffer.from(entry);
      }),
      trip('close'),
    ];
  }

  /** @type {(syscall: string) => (path: string, options: unknown) => Trip[]} */
  const stat = (syscall) => (path, options) => {
    const { bigint, throwIfNoEntry } = optionsOf(options);
    return [
      trip(syscall, () =>
        throwIfNoEntry === false && !disk.get(path) ? undefined : statsOf(path, syscall, bigint === true),
      ),
    ];
  };

  /** @type {(path: string, syscall: string, isBig: boolean) => object} */
  function statsOf(path, syscall, isBig) {
    const entry = disk.getExisting(path, syscall);
    const numeric = isBig ? runtime.natives.makeBigInt : Number;
    const stats = { size: numeric(entry === FOLDER ? 4096 : entry.length), mtimeMs: numeric(runtime.epoch) };
    if (isBig) {
      const nanoseconds = BigInt(runtime.epoch) * BigInt(1e6);
      for (const time of ['atime', 'mtime', 'ctime', 'birthtime'])
        Object.assign(stats, { [`${time}Ns`]: nanoseconds });
    }
    runtime.defineApis(stats, 'stats.', {
      isFile: () => entry !== FOLDER,
      isDirectory: () => entry === FOLDER,
      isSymbolicLink: () => false,
    });
    const time = new Date(runtime.epoch);
    Object.assign(stats, { atime: time, mtime: time, ctime: time, birthtime: time });
    return runtime.surface.conform(stats, 'Stats instance');
  }

  /** The recursive kind returns the first folder that it made. @type {(path: string, isRecursive: boolean) => string | undefined} */
  function makeFolder(path, isRecursive) {
    if (isRecursive && disk.get(path) === FOLDER) return undefined;
    if (disk.get(path)) throw systemError('EEXIST', 'mkdir', path);
    const first = isRecursive ? (makeFolder(dirname(path), true) ?? resolve(path)) : undefined;
    disk.put(path, FOLDER, 'mkdir');
    return first;
  }

  /** @type {(path: string, syscall: string) => string[]} */
  function listFolder(path, syscall) {
    if (disk.getExisting(path, syscall) !== FOLDER) throw systemError('ENOTDIR', syscall, path);
    return disk.list(path);
  }

  /** @type {(from: string, to: string, syscall: string) => void} */
  function copy(from, to, syscall) {
    const entry = disk.getExisting(from, syscall, to);
    if (entry === FOLDER) runtime.refuse(`fs.${syscall} of a folder`);
    disk.put(to, entry, syscall);
  }

  /** @type {Record<string, (path: string, ...args: unknown[]) => Trip[]>} */
  const operations = {
    readFile: read,
    writeFile: (path, data, options) => write(path, data, options, 'w'),
    appendFile: (path, data, options) => write(path, data, options, 'a'),
    access: (path) => [trip('access', () => void disk.getExisting(path, 'access'))],
    stat: stat('stat'),
    lstat: stat('lstat'),
    mkdir(path, options) {
      const { recursive = false } = optionsOf(options);
      requireBoolean(runtime, recursive, 'options.recursive');
      return [trip('mkdir', () => makeFolder(path, recursive))];
    },
    readdir(path, options) {
      for (const name of ['withFileTypes', 'recursive']) {
        if (optionsOf(options)[name]) runtime.refuse(`The "${name}" option of fs.readdir`);
      }
      return [trip('scandir', () => listFolder(path, 'scandir'))];
    },
    rmdir: (path) => [
      trip('rmdir', () => {
        if (listFolder(path, 'rmdir').length > 0) throw systemError('ENOTEMPTY', 'rmdir', path);
        disk.remove(path);
      }),
    ],
    unlink: (path) => [
      trip('unlink', () => {
        if (disk.getExisting(path, 'unlink') === FOLDER) throw systemError('EISDIR', 'unlink', path);
        disk.remove(path);
      }),
    ],
    rm(path, options) {
      const { force, recursive } = optionsOf(options);
      function check() {
        const entry = force ? disk.get(path) : disk.getExisting(path, 'lstat');
        if (entry === FOLDER && !recursive) throw isFolderError(path);
      }
      return [{ ...trip('lstat'), check }, trip('remove', () => disk.remove(path))];
    },
    copyFile(path, destination) {
      const to = pathOf(runtime, destination, 'dest');
      return [trip('copyfile', () => copy(path, to, 'copyfile'))];
    },
    rename(path, destination) {
      const to = pathOf(runtime, destination, 'newPath');
      const move = () => {
        copy(path, to, 'rename');
        if (resolve(path) !== resolve(to)) disk.remove(path);
      };
      return [trip('rename', move)];
    },
  };
  return operations;
}
