/** @import { Host } from '../types' */
import path from 'path-browserify';
import { requireObject, requireString } from '../errors.js';
import { exportApis } from '../members.js';
import { WORKING_FOLDER } from '../process.js';

// The package reaches for the global `process` to learn the working folder, unless it is given that first.
/** @type {(...parts: unknown[]) => string} */
export const resolve = (...parts) => path.resolve(WORKING_FOLDER, ...parts);

export const dirname = path.dirname;

/** @param {Host} host */
export function createPath({ runtime }) {
  /** The package's own checks have no codes. @type {(value: unknown, name?: string) => string} */
  function text(value, name = 'path') {
    requireString(runtime, value, name);
    return value;
  }

  const exported = exportApis(runtime, 'path.', {
    resolve(...parts) {
      // What lies before the last absolute path is not looked at.
      let first = parts.length - 1;
      while (first >= 0 && text(parts[first], `paths[${first}]`)[0] !== '/') first--;
      return resolve(...parts.slice(Math.max(first, 0)));
    },
    relative: (from, to) => path.relative(resolve(text(from, 'from')), resolve(text(to, 'to'))),
    normalize: (file) => path.normalize(text(file)),
    isAbsolute: (file) => path.isAbsolute(text(file)),
    join: (...parts) => path.join(...parts.map((part) => text(part))),
    dirname: (file) => dirname(text(file)),
    basename: (file, suffix) =>
      path.basename(text(file), suffix === undefined ? suffix : text(suffix, 'suffix')),
    extname: (file) => path.extname(text(file)),
    format(parts) {
      requireObject(runtime, parts, 'pathObject');
      return path.format({ ...parts, ext: parts.ext && `${parts.ext}`.replace(/^\.?/, '.') });
    },
    parse: (file) => path.parse(text(file)),
    sep: path.sep,
    delimiter: path.delimiter,
  });
  exported.posix = exported;
  return exported;
}
