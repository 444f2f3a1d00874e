// What each `fs` function that takes a path does, as the trips to the pool that Node makes for it.
/** @import { Trip } from '../pool.js' */
import host from 'given:host';
import { requireBoolean } from '../../errors.js';
import { dirname, resolve } from '../path.js';
import { optionsOf, pathOf } from './arguments.js';
import { readWhole, trip, writeWhole } from './descriptor-operations.js';
import {
  FOLDER,
  fileError,
  find,
  findExisting,
  isFolderError,
  list,
  NOTHING,
  put,
  remove,
  writeAt,
} from './memory-disk.js';
import { addDescriptor, OpenFile } from './open-file.js';
import { statsOf } from './stats.js';

const { runtime, natives } = host;

const UNIQUE_LETTERS = 6;

/** @param {OpenFile} file @param {() => unknown} [result] @returns {Trip} */
const opening = (file, result) => ({
  ...trip('open', () => {
    file.open();
    return result?.();
  }),
  check: () => file.check(),
});

/** @type {(usualFlag: string) => (path: string, data: unknown, options: unknown) => Trip[]} */
const write = (usualFlag) => (path, data, options) => {
  const file = new OpenFile(path, optionsOf(options).flag || usualFlag);
  return [opening(file), ...writeWhole(() => file, data, options), trip('close')];
};

/** @type {(syscall: string) => (path: string, options: unknown) => Trip[]} */
const stat = (syscall) => (path, options) => {
  const mayBeMissing = optionsOf(options).throwIfNoEntry === false;
  return [
    trip(syscall, () =>
      mayBeMissing && find(path) === NOTHING ? undefined : statsOf(findExisting(path, syscall), options),
    ),
  ];
};

/** The recursive kind returns the first folder that it made. @type {(path: string, isRecursive: boolean) => string | undefined} */
function makeFolder(path, isRecursive) {
  if (isRecursive && find(path) === FOLDER) return undefined;
  if (find(path) !== NOTHING) throw fileError('EEXIST', 'mkdir', path);
  const first = isRecursive ? (makeFolder(dirname(path), true) ?? resolve(path)) : undefined;
  put(path, FOLDER, 'mkdir');
  return first;
}

/** @type {(path: string, syscall: string) => string[]} */
function listFolder(path, syscall) {
  if (findExisting(path, syscall) !== FOLDER) throw fileError('ENOTDIR', syscall, path);
  return list(path);
}

/** @param {string} from @param {string} to @param {string} syscall */
function findSource(from, to, syscall) {
  const entry = findExisting(from, syscall, to);
  if (entry === FOLDER) runtime.refuse(`fs.${syscall} of a folder`);
  return entry;
}

/** @type {Record<string, (path: string, ...args: unknown[]) => Trip[]>} */
export const fileOperations = {
  open(path, flags) {
    const file = new OpenFile(path, flags ?? 'r');
    return [opening(file, () => addDescriptor(file))];
  },
  readFile(path, options) {
    const file = new OpenFile(path, optionsOf(options).flag || 'r');
    return [opening(file), ...readWhole(() => file, options), trip('close')];
  },
  writeFile: write('w'),
  appendFile: write('a'),
  access: (path) => [trip('access', () => void findExisting(path, 'access'))],
  stat: stat('stat'),
  lstat: stat('lstat'),
  mkdir(path, options) {
    const { recursive = false } = optionsOf(options);
    requireBoolean(runtime, recursive, 'options.recursive');
    return [trip('mkdir', () => makeFolder(path, recursive))];
  },
  mkdtemp(prefix) {
    const webCrypto = /** @type {{randomUUID(): string}} */ (runtime.global.crypto);
    const path = prefix + webCrypto.randomUUID().slice(0, UNIQUE_LETTERS);
    function make() {
      put(path, FOLDER, 'mkdtemp');
      return path;
    }
    return [trip('mkdtemp', make)];
  },
  readdir(path, options) {
    for (const name of ['withFileTypes', 'recursive']) {
      if (optionsOf(options)[name]) runtime.refuse(`The "${name}" option of fs.readdir`);
    }
    return [trip('scandir', () => listFolder(path, 'scandir'))];
  },
  rmdir: (path) => [
    trip('rmdir', () => {
      if (listFolder(path, 'rmdir').length > 0) throw fileError('ENOTEMPTY', 'rmdir', path);
      remove(path);
    }),
  ],
  unlink: (path) => [
    trip('unlink', () => {
      if (findExisting(path, 'unlink') === FOLDER) throw fileError('EISDIR', 'unlink', path);
      remove(path);
    }),
  ],
  rm(path, options) {
    const { force, recursive } = optionsOf(options);
    function check() {
      const entry = force ? find(path) : findExisting(path, 'lstat');
      if (entry === FOLDER && !recursive) throw isFolderError(path);
    }
    return [{ ...trip('lstat'), check }, trip('remove', () => remove(path))];
  },
  copyFile(path, destination) {
    const to = pathOf(destination, 'dest');
    function copy() {
      const source = findSource(path, to, 'copyfile');
      writeAt(
        put(to, natives.createFile(), 'copyfile'),
        0,
        natives.readBytes(source, 0, natives.fileSize(source)),
      );
    }
    return [trip('copyfile', copy)];
  },
  rename(path, destination) {
    const to = pathOf(destination, 'newPath');
    function move() {
      put(to, findSource(path, to, 'rename'), 'rename');
      if (resolve(path) !== resolve(to)) remove(path);
    }
    return [trip('rename', move)];
  },
};
