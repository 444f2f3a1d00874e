// What each `fs` function does, as the trips to the pool that Node makes for it.
/** @import { Host, LearnerObject } from '../types' */
/** @import { Trip } from './pool.js' */
import { invalidArgument } from '../errors.js';
import { FOLDER, MemoryDisk, systemError } from './memory-disk.js';
import { dirname, resolve } from './path.js';

const TRIP_MS = 0.3;

/** @type {(name: string, work?: () => unknown) => Trip} */
const trip = (name, work) => ({ name, ms: TRIP_MS, work });

/** @type {(options: unknown) => LearnerObject} */
const optionsOf = (options) => (typeof options === 'string' ? { encoding: options } : Object(options));

/**
 * @param {Host['runtime']} runtime
 * @param {unknown} path
 * @param {string} name Of the argument.
 */
export function pathOf(runtime, path, name) {
  if (typeof path === 'string') return path;
  const { protocol, pathname } = optionsOf(path);
  if (protocol === 'file:') return decodeURIComponent(String(pathname));
  if (path instanceof Uint8Array) return path.toString();
  throw invalidArgument(runtime, name, 'of type string or an instance of Buffer or URL', path);
}

/**
 * @param {Host} host
 * @returns {{ disk: MemoryDisk, operations: Record<string, (path: string, ...args: unknown[]) => Trip[]> }}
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
    const { encoding, flag: givenFlag = usualFlag } = optionsOf(options);
    const flag = String(givenFlag);
    const bytes = bytesOf(data, encoding);
    if (!/^[wa]x?$/.test(flag)) runtime.refuse(`The file flag "${flag}"`);
    return [
      trip('open', () => {
        const existing = disk.get(path);
        if (existing && flag[1] === 'x') throw systemError('EEXIST', 'open', path);
        disk.put(path, (flag[0] === 'a' && existing) || Buffer.alloc(0), 'open');
      }),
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

  /** @type {(path: string, syscall: string) => object} */
  function statsOf(path, syscall) {
    const entry = disk.getExisting(path, syscall);
    const stats = { size: entry === FOLDER ? 4096 : entry.length, mtimeMs: runtime.epoch };
    runtime.defineApis(stats, 'stats.', {
      isFile: () => entry !== FOLDER,
      isDirectory: () => entry === FOLDER,
      isSymbolicLink: () => false,
    });
    const time = new Date(runtime.epoch);
    return Object.assign(stats, { atime: time, mtime: time, ctime: time, birthtime: time });
  }

  /** @type {(path: string, isRecursive: boolean) => void} */
  function makeFolder(path, isRecursive) {
    if (isRecursive && disk.get(path) === FOLDER) return;
    if (disk.get(path)) throw systemError('EEXIST', 'mkdir', path);
    if (isRecursive) makeFolder(dirname(resolve(path)), true);
    disk.put(path, FOLDER, 'mkdir');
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
    readFile: (path, options) => [
      trip('open', () => void disk.getExisting(path, 'open')),
      trip('stat'),
      trip('read', () => {
        const entry = disk.getExisting(path, 'open');
        if (entry === FOLDER) throw systemError('EISDIR', 'read');
        const { encoding } = optionsOf(options);
        return encoding ? Buffer.from(entry).toString(encoding) : Buffer.from(entry);
      }),
      trip('close'),
    ],
    writeFile: (path, data, options) => write(path, data, options, 'w'),
    appendFile: (path, data, options) => write(path, data, options, 'a'),
    access: (path) => [trip('access', () => void disk.getExisting(path, 'access'))],
    stat: (path) => [trip('stat', () => statsOf(path, 'stat'))],
    lstat: (path) => [trip('lstat', () => statsOf(path, 'lstat'))],
    mkdir: (path, options) => [trip('mkdir', () => makeFolder(path, Boolean(optionsOf(options).recursive)))],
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
    rm: (path, options) => [
      trip('lstat', () => {
        const entry = optionsOf(options).force ? disk.get(path) : disk.getExisting(path, 'lstat');
        if (entry === FOLDER && !optionsOf(options).recursive) throw systemError('EISDIR', 'rm', path);
      }),
      trip('remove', () => disk.remove(path)),
    ],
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
  return { disk, operations };
}
