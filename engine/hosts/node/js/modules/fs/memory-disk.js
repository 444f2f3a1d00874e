// The rules of a file system, over the files that ../../../disk.h keeps in memory.
import host from 'given:host';
import { systemErrorOf } from '../system-errors.js';
import { dirname, resolve } from '../path.js';

/** @typedef {number} Entry NOTHING, FOLDER, or the number of a file. */

const { natives } = host;

export const NOTHING = 0;
export const FOLDER = 1;

/**
 * @param {string} code
 * @param {string} syscall
 * @param {string} [path]
 * @param {string} [dest]
 */
export function fileError(code, syscall, path, dest) {
  const subject = (path === undefined ? '' : ` '${path}'`) + (dest === undefined ? '' : ` -> '${dest}'`);
  const error = systemErrorOf(
    code,
    syscall,
    (description) => `${code}: ${description}, ${syscall}${subject}`,
  );
  return Object.assign(error, path === undefined ? {} : { path }, dest === undefined ? {} : { dest });
}

/** `rm` finds this out by itself, and so has its own words. @param {string} path */
export function isFolderError(path) {
  const error = new Error(`Path is a directory: rm returned EISDIR (is a directory) ${path}`);
  return Object.assign(error, { name: 'SystemError', code: 'ERR_FS_EISDIR', errno: 21, syscall: 'rm', path });
}

/** @param {string} path @returns {Entry} */
export const find = (path) => natives.findEntry(resolve(path));

/** @param {string} folder */
export const list = (folder) => natives.listFolder(resolve(folder));

/** @param {string} path @param {string} syscall @param {string} [dest] */
export function findExisting(path, syscall, dest) {
  const entry = find(path);
  if (entry === NOTHING) throw fileError('ENOENT', syscall, path, dest);
  return entry;
}

/** @param {string} path @param {string} syscall */
export function requirePlaceFor(path, syscall) {
  const parent = find(dirname(resolve(path)));
  if (parent !== FOLDER) throw fileError(parent === NOTHING ? 'ENOENT' : 'ENOTDIR', syscall, path);
  if (find(path) === FOLDER) throw fileError('EISDIR', syscall, path);
}

/** @param {string} path @param {Entry} entry @param {string} syscall */
export function put(path, entry, syscall) {
  requirePlaceFor(path, syscall);
  natives.putEntry(resolve(path), entry);
  return entry;
}

/** Removes a file, or a folder with all that it holds. @param {string} path */
export function remove(path) {
  if (find(path) === FOLDER) for (const name of list(path)) remove(`${path}/${name}`);
  natives.putEntry(resolve(path), NOTHING);
}

/** @param {Entry} file @param {number} position @param {Uint8Array} bytes */
export function writeAt(file, position, bytes) {
  natives.resizeFile(file, Math.max(natives.fileSize(file), position + bytes.length));
  natives.writeBytes(file, position, bytes);
}
