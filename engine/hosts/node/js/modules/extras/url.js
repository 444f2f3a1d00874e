// `url`: the standard's classes, and Node's older functions, which are its own published package.
import host from 'given:host';
import legacy from 'url/url.js';
import { codedError, invalidArgument, requireString } from '../../errors.js';
import { exportApis } from '../../members.js';

const { runtime } = host;

const DEPRECATION =
  '`url.parse()` behavior is not standardized and prone to errors that have security implications. Use the WHATWG ' +
  'URL API instead. CVEs are not issued for `url.parse()` vulnerabilities.';

let hasWarned = false;

/** @param {unknown} text @param {unknown} [parsesQuery] @param {unknown} [slashesMeanHost] */
function parse(text, parsesQuery, slashesMeanHost) {
  // Node spares the code in node_modules/.
  if (!hasWarned && !runtime.isInLibrary()) {
    hasWarned = true;
    host.warn(DEPRECATION, 'DeprecationWarning', 'DEP0169');
  }
  requireString(runtime, text, 'url');
  const url = legacy.parse(text, parsesQuery, slashesMeanHost);
  return parsesQuery && !url.search ? Object.assign(url, { search: null, query: Object.create(null) }) : url;
}

export function createUrl() {
  const { URL, URLSearchParams } = runtime.global;
  Object.defineProperty(legacy.Url, 'name', { value: 'Url' });
  const functions = exportApis(runtime, 'url.', {
    parse,
    resolve: (from, to) => parse(from, false, true).resolve(to),
    format(url, options) {
      if (options !== undefined) runtime.refuse('The options of url.format');
      return url instanceof URL ? url.href : legacy.format(url);
    },
    fileURLToPath(given) {
      const url = typeof given === 'string' ? new URL(given) : given;
      if (!(url instanceof URL))
        throw invalidArgument(runtime, 'path', 'of type string or an instance of URL', given);
      if (url.protocol !== 'file:')
        throw codedError(TypeError, 'ERR_INVALID_URL_SCHEME', 'The URL must be of scheme file');
      return decodeURIComponent(url.pathname);
    },
    pathToFileURL(path) {
      const absolute = `${host.builtin('path').resolve(path)}${/.\/$/.test(`${path}`) ? '/' : ''}`;
      return new URL(`file://${encodeURI(absolute).replace(/[?#]/g, encodeURIComponent)}`);
    },
  });
  return { ...functions, Url: legacy.Url, URL, URLSearchParams };
}
