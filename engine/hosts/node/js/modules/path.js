/** @import { Host } from '../types' */
import path from 'path-browserify';
import { exportApis, refuseMembers } from '../members.js';
import { WORKING_FOLDER } from '../process.js';

// The package reaches for the global `process` to learn the working folder, unless it is given that first.
/** @type {(...parts: unknown[]) => string} */
export const resolve = (...parts) => path.resolve(WORKING_FOLDER, ...parts);

export const dirname = path.dirname;

/** @param {Host} host */
export function createPath({ runtime }) {
  const { normalize, isAbsolute, join, basename, extname, format, parse, sep, delimiter } = path;
  const exported = exportApis(runtime, 'path.', {
    resolve,
    relative: (from, to) => path.relative(resolve(from), resolve(to)),
    ...{ normalize, isAbsolute, join, dirname, basename, extname, format, parse, sep, delimiter },
  });
  exported.posix = exported;
  return refuseMembers(runtime, exported, 'path.', 'matchesGlob toNamespacedPath', 'win32');
}
