import host from 'given:host';
import { optionsOf } from './arguments.js';
import { FOLDER } from './memory-disk.js';

const { runtime, natives } = host;

export function Stats() {
  runtime.refuse('new fs.Stats()');
}

/** @param {import('./memory-disk.js').Entry} entry @param {unknown} options @returns {object} */
export function statsOf(entry, options) {
  const isBig = optionsOf(options).bigint === true;
  const numeric = isBig ? runtime.natives.makeBigInt : Number;
  const size = entry === FOLDER ? 4096 : natives.fileSize(entry);
  const stats = Object.create(isBig ? Object.prototype : Stats.prototype);
  Object.assign(stats, { size: numeric(size), mtimeMs: numeric(runtime.epoch) });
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
