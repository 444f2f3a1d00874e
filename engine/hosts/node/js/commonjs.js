// `require`, over the built-in modules, packages and the program's own files.
/** @import { Host } from './types' */
/** @import { Found } from '../../common/js/libraries/find.js' */
/** @import { Libraries, LibraryHost } from '../../common/js/libraries/libraries.entry.js' */
import { isBuiltin } from './builtin-modules.js';
import { codedError, invalidArgument } from './errors.js';
import { WORKING_FOLDER } from './process.js';

/** @typedef {{id: string, path: string, exports: unknown, filename: string, loaded: boolean}} Module */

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
  /** @type {Module | undefined} */
  let mainModule;

  /** @param {string} file */
  function readFile(file) {
    const bytes = natives.readProgramFile(file);
    return bytes && natives.decodeFile(bytes);
  }

  /** @param {string} specifier A bare name. @param {string} importer @param {'import' | 'require'} way @returns {Found} */
  function findPackage(specifier, importer, way) {
    if (isBuiltin(specifier)) return { exports: host.builtin(specifier) };
    /** @type {LibraryHost} */
    const services = { runtime, isNode: true, readFile, builtin: host.builtin };
    const libraries = /** @type {Libraries} */ (runtime.loadBundle('libraries.js', services));
    return libraries.findPackage(specifier, importer, way);
  }

  /** @param {(string | undefined)[]} files */
  const firstThatExists = (files) => files.find((file) => file && natives.readProgramFile(file));

  /**
   * @param {string} specifier
   * @param {string} importer
   */
  function findFile(specifier, importer) {
    const path = resolveFrom(specifier, importer);
    const candidates = [path, `${path}.js`, `${path}.json`, path === '' ? 'index.js' : `${path}/index.js`];
    const found = path === undefined ? undefined : firstThatExists([...candidates, ...runtime.pathsMeantBy(path, importer)]);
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

  /** @param {string} file */
  function loadFile(file) {
    const text = readFile(file) ?? '';
    return instantiate(file, (module) => {
      if (/\.json$/.test(file)) {
        module.exports = parseJson(file, text);
        return;
      }
      const unit = runtime.load({ name: file, text, goal: 'commonJs' });
      if (runtime.goalOf(unit) === 'module')
        runtime.refuse(`require() of the ES module ${file}`, 'Use import().');
      runUnit(unit, file, module);
    });
  }

  /** @param {string} file */
  const exportsOf = (file) => (cache[absolutePathOf(file)] ?? loadFile(file)).exports;

  /** Only its text tells whether a package's .js file is CommonJS. @param {string} file */
  function isCommonJs(file) {
    if (/\.(c[jt]s|json)$/.test(file) || cache[absolutePathOf(file)]) return true;
    if (!/(^|\/)node_modules\/.*\.js$|\.min\.js$/.test(file)) return false;
    return runtime.goalOf(runtime.load({ name: file, text: readFile(file) ?? '', goal: 'commonJs' })) !== 'module';
  }

  /** @param {string} importer */
  function createRequire(importer) {
    const require = runtime.api('require', (specifier) => {
      if (typeof specifier !== 'string') throw invalidArgument(runtime, 'id', 'of type string', specifier);
      if (isFileSpecifier(specifier)) return exportsOf(findFile(specifier, importer));
      const { file, exports } = findPackage(specifier, importer, 'require');
      return file === undefined ? exports : exportsOf(file);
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
