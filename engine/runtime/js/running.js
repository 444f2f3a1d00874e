// The part of `runtime` that runs the learner's code.

import { installLanguage } from './language/index.js';
import { apply } from './library/kit.js';
import { pathsMeantBy } from './meant-paths.js';

/** @typedef {import('./runtime').Runtime} Runtime */
/** @typedef {import('./core').CoreNatives} CoreNatives */

/** @param {CoreNatives} core @param {Runtime} runtime */
export function installCallbacks(core, runtime) {
  runtime.callBack = (callback, self, args = [], job = 0) => {
    core.expectCallback(job);
    try {
      return apply(callback, self, args);
    } finally {
      core.forgetCallback();
    }
  };

  runtime.invoke = (callback, self, args, job) => {
    try {
      return runtime.callBack(callback, self, args, job);
    } catch (error) {
      return void runtime.hooks.uncaught(error);
    }
  };

  // https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#microtask-queuing
  runtime.defineApis(
    runtime.global,
    '',
    {
      queueMicrotask(/** @type {import('./values').Callable} */ callback) {
        runtime.dialect.checkMicrotask?.(callback);
        core.post({ kind: 'microtask', queue: 'microtask', api: 'queueMicrotask', callback }, () => {
          runtime.invoke(callback);
        });
      },
    },
    { queueMicrotask: 'later' },
  );
}

/** @param {CoreNatives} core @param {Runtime} runtime @param {import('./language/services.js').LanguageNatives} natives */
export function installUnits(core, runtime, natives) {
  const { hooks, promises } = runtime;
  const language = installLanguage(
    {
      natives,
      promises,
      hooks: {
        suspend: core.suspend,
        resume: core.resume,
        callDepthLimit: core.callDepthLimit,
        throwStackOverflow: core.throwStackOverflow,
        skipIterations: core.skipIterations,
        resolveModule(specifier, importer) {
          const file = core.fileOf(importer);
          core.pointAtImport(importer, specifier);
          try {
            const known = hooks.builtinModule(specifier, file);
            if (typeof known === 'object') return known;
            for (const path of known === undefined ? runtime.pathsMeantBy(specifier, file) : [`/${known}`]) {
              const found = core.loadModule(path, file);
              if (found !== undefined) return found;
            }
            const error = new TypeError(`Cannot find module '${specifier}' imported from ${file}`);
            throw hooks.loadFailed(error, { kind: 'missing', file: specifier });
          } finally {
            core.pointAtImport(importer);
          }
        },
        linkError(importer, message, failure) {
          core.pointAtImport(importer, failure.file);
          const error = hooks.loadFailed(new SyntaxError(message), failure);
          core.pointAtImport(importer);
          return error;
        },
        fetchModule: (specifier, importer, proceed) =>
          hooks.fetchModule(specifier, core.fileOf(importer), proceed),
        hasTypesOrJsx: (unit) => core.hasTypesOrJsx(core.fileOf(unit)),
        importMeta: (unit) => hooks.importMeta(core.fileOf(unit)),
      },
    },
    runtime,
  );
  runtime.load = ({ name, text, goal = 'script', fileText, offset, throws, toolchain = 'bundler' }) =>
    core.load(name, text, goal, fileText, offset, throws, toolchain);
  runtime.pathsMeantBy = (path, importer) => pathsMeantBy(path, core.hasTypesOrJsx(importer));
  runtime.runScript = language.runScript;
  runtime.runCommonJs = language.runCommonJs;
  runtime.runModule = language.runModule;
  runtime.runModuleNow = (file) => language.runModuleNow(Number(core.loadModule(`/${file}`, file)));
}
