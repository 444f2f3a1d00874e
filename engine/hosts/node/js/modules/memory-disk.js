// The files that `fs` sees: a copy in memory of the program's own. Nothing reaches a real disk.
/** @import { Natives } from '../types' */
import { WORKING_FOLDER } from '../process.js';
import { dirname, resolve } from './path.js';

/** @type {Record<string, [number, string]>} */
const SYSTEM_ERRORS = {
  ENOENT: [-2, 'no such file or directory'],
  EEXIST: [-17, 'file already exists'],
  ENOTDIR: [-20, 'not a directory'],
  EISDIR: [-21, 'illegal operation on a directory'],
  ENOTEMPTY: [-39, 'directory not empty'],
};

/**
 * @param {string} code
 * @param {string} syscall
 * @param {string} [path]
 * @param {string} [dest]
 */
export function systemError(code, syscall, path, dest) {
  const [errno, description] = SYSTEM_ERRORS[code];
  const subject = (path === undefined ? '' : ` '${path}'`) + (dest === undefined ? '' : ` -> '${dest}'`);
  const error = Object.assign(new Error(`${code}: ${description}, ${syscall}${subject}`), {
    errno,
    code,
    syscall,
  });
  return Object.assign(error, path === undefined ? {} : { path }, dest === undefined ? {} : { dest });
}

/** `rm` finds this out by itself, and so has its own words. @param {string} path */
export function isFolderError(path) {
  const error = new Error(`Path is a directory: rm returned EISDIR (is a directory) ${path}`);
  return Object.assign(error, { name: 'SystemError', code: 'ERR_FS_EISDIR', errno: 21, syscall: 'rm', path });
}

export const FOLDER = 'folder';

/** @typedef {Uint8Array | typeof FOLDER} Entry */

export class MemoryDisk {
  /** @param {Natives} natives */
  constructor(natives) {
    this.natives = natives;
    /** @type {Record<string, Entry | undefined>} By absolute path. An own undefined is a deleted entry. */
    this.known = Object.assign(Object.create(null), {
      '/': FOLDER,
      '/tmp': FOLDER,
      [WORKING_FOLDER]: FOLDER,
    });
    /** @type {string[] | undefined} */
    this.programPaths = undefined;
  }

  /** The program's files, and the folders that hold them. */
  listProgram() {
    if (!this.programPaths) {
      this.programPaths = [];
      for (const name of this.natives.programFileNames()) {
        for (let path = `${WORKING_FOLDER}/${name}`; path !== WORKING_FOLDER; path = dirname(path)) {
          this.programPaths.push(path);
        }
      }
    }
    return this.programPaths;
  }

  /**
   * @param {string} path
   * @returns {Entry | undefined}
   */
  get(path) {
    const absolute = resolve(path);
    if (!(absolute in this.known) && absolute.indexOf(`${WORKING_FOLDER}/`) === 0) {
      const bytes = this.natives.readProgramFile(absolute.slice(WORKING_FOLDER.length + 1));
      this.known[absolute] = bytes ?? (this.listProgram().indexOf(absolute) >= 0 ? FOLDER : undefined);
    }
    return this.known[absolute];
  }

  /**
   * @param {string} path
   * @param {string} syscall
   * @param {string} [dest]
   */
  getExisting(path, syscall, dest) {
    const entry = this.get(path);
    if (entry === undefined) throw systemError('ENOENT', syscall, path, dest);
    return entry;
  }

  /**
   * @param {string} path
   * @param {Entry} entry
   * @param {string} syscall
   */
  put(path, entry, syscall) {
    this.requirePlaceFor(path, syscall);
    this.known[resolve(path)] = entry;
  }

  /**
   * @param {string} path
   * @param {string} syscall
   */
  requirePlaceFor(path, syscall) {
    const parent = this.get(dirname(resolve(path)));
    if (parent !== FOLDER) throw systemError(parent ? 'ENOTDIR' : 'ENOENT', syscall, path);
    if (this.get(path) === FOLDER) throw systemError('EISDIR', syscall, path);
  }

  /**
   * Removes a file, or a folder with all that it holds.
   * @param {string} path
   */
  remove(path) {
    if (this.get(path) === FOLDER) for (const name of this.list(path)) this.remove(`${path}/${name}`);
    this.known[resolve(path)] = undefined;
  }

  /** @param {string} folder */
  list(folder) {
    const absolute = resolve(folder);
    return [...this.listProgram(), ...Object.keys(this.known)]
      .filter((path, index, all) => path !== '/' && dirname(path) === absolute && all.indexOf(path) === index)
      .filter((path) => this.get(path) !== undefined)
      .map((path) => path.slice(path.lastIndexOf('/') + 1))
      .sort();
  }
}
