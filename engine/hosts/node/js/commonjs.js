// `require`, over the built-in modules, packages and the program's own files.
/** @import { Host } from './types' */
/** @import { Found } from '../../common/js/libraries/find.js' */
/** @import { Libraries, LibraryHost } from '../../common/js/libraries/libraries.entry.js' */
import { isBuiltin } from './builtin-modules.js';
import { codedError, invalidArgument } from './errors.js';
import { WORKING_FOLDER } from './process.js';

/** @typedef {{id: string, path: string, exports: unknown, filename: string, loaded: boolean}} Module */

const PACKAGE_SCRIPT = /(^|\/)node_modules\/.*\.js$/;
const MARK = { value: true, enumerable: true };
const AWAITS =
  'require() cannot be used on an ESM graph with top-level await. Use import() instead. ' +
  'To see where the top-level await comes from, use --experimental-print-required-tla.';

/**
 * The path of the program's file that `specifier` names from `importer`, or undefined if it lies outside.
 * @param {string} specifier
 * @param {string} importer
 */
export function resolveFrom(specifier, importer) {
  const isAbsolute = specifier[0] === '/';
  /** @type {string[]} */
  const parts = [];
  for (const part of (isAbsolute ? specifier : `${WORKING_FOLDER}/${importer}/../${specifier}`).split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return `/${parts.shift()}` === WORKING_FOLDER ? parts.join('/') : undefined;
}

/** @param {string} specifier */
const isFileSpecifier = (specifier) => /^\.{0,2}(\/|$)/.test(specifier);

/** @param {string} file */
export const absolutePathOf = (file) => `${WORKING_FOLDER}/${file}`;

/** @param {string} file */
export const folderOf = (file) => absolutePathOf(file).replace(/\/[^/]*$/, '');

/** @param {Host} host */
export function createCommonJs(host) {
  const { runtime, natives } = host;
  /** @type {Record<string, Module>} */
  const cache = Object.create(null);
  /** @type {Record<string, true>} The ES modules in the cache. */
  const requiredModules = Object.create(null);
  /** @type {Module | undefined} */
  let mainModule;

  /** @param {string} file */
  function readFile(file) {
    const bytes = natives.readProgramFile(file);
    return bytes && natives.decodeFile(bytes);
  }

  function libraries() {
    const require = (/** @type {string} */ specifier) => requireFrom(specifier, '');
    /** @type {LibraryHost} */
    const services = { runtime, isNode: true, readFile, builtin: host.builtin, isBuiltin, require };
    return /** @type {Libraries} */ (runtime.loadBundle('libraries.js', services));
  }

  /** @param {string} specifier A bare name. @param {string} importer @param {'import' | 'require'} way @returns {Found} */
  function findPackage(specifier, importer, way) {
    if (isBuiltin(specifier)) return { exports: host.builtin(specifier) };
    return libraries().findPackage(specifier, importer, way);
  }

  /** @param {(string | undefined)[]} files */
  const firstThatExists = (files) => files.find((file) => file && natives.readProgramFile(file));

  /** @param {string} path @param {string} importer @param {boolean} isFolder As "./lib/" and ".." are. */
  function findAt(path, importer, isFolder) {
    const folder = path === '' ? '' : `${path}/`;
    return (
      firstThatExists(isFolder ? [] : [path, `${path}.js`, `${path}.json`]) ??
      (firstThatExists([`${folder}package.json`]) && libraries().findMain(folder, 'require')) ??
      firstThatExists([`${folder}index.js`, `${folder}index.json`, ...runtime.pathsMeantBy(path, importer)])
    );
  }

  /**
   * @param {string} specifier
   * @param {string} importer
   */
  function findFile(specifier, importer) {
    const path = resolveFrom(specifier, importer);
    const found = path === undefined ? undefined : findAt(path, importer, /(^|\/)\.{0,2}$/.test(specifier));
    if (found) return found;
    const message = `Cannot find module '${specifier}'\nRequire stack:\n- ${absolutePathOf(importer)}`;
    const error = codedError(Error, 'MODULE_NOT_FOUND', message);
    throw runtime.hooks.loadFailed(error, { kind: 'missing', file: specifier });
  }

  /**
   * @param {string} file
   * @param {(module: Module) => void} evaluate
   */
  function instantiate(file, evaluate) {
    const filename = absolutePathOf(file);
    /** @type {Module} */
    const module = {
      id: mainModule ? filename : '.',
      path: folderOf(file),
      exports: {},
      filename,
      loaded: false,
    };
    runtime.surface.conform(module, 'Module instance', undefined, 'module.');
    mainModule ??= module;
    // Cached before it runs, so that a cycle gets the exports so far.
    cache[filename] = module;
    try {
      evaluate(module);
      module.loaded = true;
    } finally {
      if (!module.loaded) delete cache[filename];
    }
    return module;
  }

  /**
   * @param {number} unit
   * @param {string} file
   * @param {Module} module
   */
  function runUnit(unit, file, module) {
    runtime.runCommonJs(unit, module.exports, createRequire(file), module, module.filename, module.path);
  }

  /** @param {string} file @param {string} text @returns {unknown} */
  function parseJson(file, text) {
    try {
      return JSON.parse(text.replace(/^\ufeff/, ''));
    } catch (error) {
      throw error instanceof SyntaxError
        ? runtime.hooks.loadFailed(error, { kind: 'invalidJson', file })
        : error;
    }
  }

  /** By its name, or its package's `type`. @param {string} file */
  const isDeclaredModule = (file) =>
    /\.m[jt]s$/.test(file) ||
    (PACKAGE_SCRIPT.test(file) && libraries().packageAround(file).type === 'module');

  /** https://nodejs.org/api/modules.html#loading-ecmascript-modules-using-require @param {string} file */
  function requireModule(file) {
    requiredModules[file] = true;
    const namespace = runtime.runModuleNow(file);
    if (namespace === 'awaits') throw codedError(Error, 'ERR_REQUIRE_ASYNC_MODULE', AWAITS);
    if (namespace === 'isRunning') {
      const message = `Cannot require() ES Module ${absolutePathOf(file)} in a cycle.`;
      throw codedError(Error, 'ERR_REQUIRE_CYCLE_MODULE', message);
    }
    if ('module.exports' in namespace) return namespace['module.exports'];
    if (!('default' in namespace) || '__esModule' in namespace) return namespace;
    // The mark by which compiled code knows to take the default export.
    const marked = Object.create(null);
    for (const name of Object.keys(namespace).concat('__esModule').sort())
      Object.defineProperty(marked, name, Object.getOwnPropertyDescriptor(namespace, name) ?? MARK);
    return Object.preventExtensions(Object.defineProperty(marked, Symbol.toStringTag, { value: 'Module' }));
  }

  /** @param {string} file */
  function loadFile(file) {
    const text = readFile(file) ?? '';
    return instantiate(file, (module) => {
      if (/\.json$/.test(file)) {
        module.exports = parseJson(file, text);
        return;
      }
      const unit = isDeclaredModule(file) ? undefined : runtime.load({ name: file, text, goal: 'commonJs' });
      if (unit === undefined || runtime.goalOf(unit) === 'module') module.exports = requireModule(file);
      else runUnit(unit, file, module);
    });
  }

  /** @param {string} file */
  const exportsOf = (file) => (cache[absolutePathOf(file)] ?? loadFile(file)).exports;

  /** Unless its package says, only its text tells whether a library's .js file is CommonJS. @param {string} file */
  function isCommonJs(file) {
    if (/\.(c[jt]s|json)$/.test(file)) return true;
    if (cache[absolutePathOf(file)]) return !requiredModules[file];
    if (isDeclaredModule(file) || !(PACKAGE_SCRIPT.test(file) || file.endsWith('.min.js'))) return false;
    return (
      runtime.goalOf(runtime.load({ name: file, text: readFile(file) ?? '', goal: 'commonJs' })) !== 'module'
    );
  }

  /** @param {string} specifier @param {string} importer @returns {unknown} */
  function requireFrom(specifier, importer) {
    if (isFileSpecifier(specifier)) return exportsOf(findFile(specifier, importer));
    const { file, exports } = findPackage(specifier, importer, 'require');
    return file === undefined ? exports : exportsOf(file);
  }

  /** @param {string} importer */
  function createRequire(importer) {
    const require = runtime.api('require', (specifier) => {
      if (typeof specifier !== 'string') throw invalidArgument(runtime, 'id', 'of type string', specifier);
      return requireFrom(specifier, importer);
    });
    Object.assign(require, {
      /** @param {unknown} specifier */
      resolve(specifier) {
        if (typeof specifier !== 'string')
          throw invalidArgument(runtime, 'request', 'of type string', specifier);
        const file = isFileSpecifier(specifier)
          ? findFile(specifier, importer)
          : findPackage(specifier, importer, 'require').file;
        return file === undefined ? specifier : absolutePathOf(file);
      },
      cache,
      main: mainModule,
    });
    return runtime.surface.conform(require, 'require instance');
  }

  return {
    createRequire,
    /** @param {number} unit @param {string} file */
    runMain(unit, file) {
      instantiate(file, (module) => runUnit(unit, file, module));
    },
    /**
     * What `import` gets: an ES module's file, or the exports of anything else.
     * @param {string} specifier
     * @param {string} importer
     * @returns {Found}
     */
    findImport(specifier, importer) {
      const found = isFileSpecifier(specifier) ? undefined : findPackage(specifier, importer, 'import');
      if (found && found.file === undefined) return found;
      const path = found?.file ?? resolveFrom(specifier, importer);
      const file = path === undefined ? undefined : firstThatExists(runtime.pathsMeantBy(path, importer));
      if (!file) {
        const message = `Cannot find module '${path ? absolutePathOf(path) : specifier}' imported from ${absolutePathOf(importer)}`;
        const error = codedError(Error, 'ERR_MODULE_NOT_FOUND', message);
        throw runtime.hooks.loadFailed(error, { kind: 'missing', file: specifier });
      }
      return isCommonJs(file) ? { exports: exportsOf(file) } : { file };
    },
  };
}
