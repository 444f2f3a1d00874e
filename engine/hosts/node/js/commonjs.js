// `require`, over the built-in modules and the program's own files.
/** @import { Host } from './types' */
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
export const isFileSpecifier = (specifier) => /^\.{0,2}(\/|$)/.test(specifier);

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

  /**
   * @param {string} specifier
   * @param {string} importer
   */
  function findFile(specifier, importer) {
    const path = resolveFrom(specifier, importer);
    const candidates = [path, `${path}.js`, `${path}.json`, path === '' ? 'index.js' : `${path}/index.js`];
    const found =
      path === undefined ? undefined : candidates.find((name) => name && natives.readProgramFile(name));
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
    const text = natives.decodeFile(/** @type {Uint8Array} */ (natives.readProgramFile(file)));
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

  /** @param {string} importer */
  function createRequire(importer) {
    const require = runtime.api('require', (specifier) => {
      if (typeof specifier !== 'string') throw invalidArgument(runtime, 'id', 'of type string', specifier);
      if (!isFileSpecifier(specifier)) return host.builtin(specifier);
      const file = findFile(specifier, importer);
      return (cache[absolutePathOf(file)] ?? loadFile(file)).exports;
    });
    Object.assign(require, {
      /** @param {unknown} specifier */
      resolve(specifier) {
        if (typeof specifier !== 'string')
          throw invalidArgument(runtime, 'request', 'of type string', specifier);
        return isFileSpecifier(specifier) ? absolutePathOf(findFile(specifier, importer)) : specifier;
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
     * What `import` gets from a .cjs or .json file, or undefined for any other.
     * @param {string} specifier
     * @param {string} importer
     */
    importFile(specifier, importer) {
      const path = resolveFrom(specifier, importer);
      if (!path || !natives.readProgramFile(path)) {
        const message = `Cannot find module '${path ? absolutePathOf(path) : specifier}' imported from ${absolutePathOf(importer)}`;
        const error = codedError(Error, 'ERR_MODULE_NOT_FOUND', message);
        throw runtime.hooks.loadFailed(error, { kind: 'missing', file: specifier });
      }
      return /\.(cjs|json)$/.test(specifier) ? createRequire(importer)(specifier) : undefined;
    },
  };
}
