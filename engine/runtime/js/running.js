// The part of `runtime` that runs the learner's code.

import { installLanguage } from './language/index.js';
import { apply } from './library/kit.js';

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
  runtime.defineApis(runtime.global, '', {
    queueMicrotask(/** @type {unknown} */ callback) {
      if (typeof callback !== 'function') {
        throw new TypeError(
          "Failed to execute 'queueMicrotask' on 'Window': parameter 1 is not of type 'Function'.",
        );
      }
      core.post({ kind: 'Microtask', queue: 'Microtask', api: 'queueMicrotask', callback }, () => {
        runtime.invoke(/** @type {() => void} */ (callback));
      });
    },
  });
}

/** @param {CoreNatives} core @param {Runtime} runtime @param {import('./language/host.js').Natives} natives */
export function installUnits(core, runtime, natives) {
  const { hooks, promises } = runtime;
  const language = installLanguage(
    {
      natives,
      promises,
      hooks: {
        suspend: core.suspend,
        resume: core.resume,
        skipIterations: core.skipIterations,
        resolveModule(specifier, importer) {
          const file = core.fileOf(importer);
          core.pointAtImport(importer, specifier);
          try {
            const found = hooks.builtinModule(specifier, file) ?? core.loadModule(specifier, file);
            if (found !== undefined) return found;
            throw new TypeError(`Cannot find module '${specifier}' imported from ${file}`);
          } finally {
            core.pointAtImport(importer);
          }
        },
        fetchModule: (specifier, importer, proceed) =>
          hooks.fetchModule(specifier, core.fileOf(importer), proceed),
        importMeta: (unit) => hooks.importMeta(core.fileOf(unit)),
      },
    },
    runtime,
  );
  runtime.load = ({ name, text, goal = 'Script', fileText, offset, throws }) =>
    core.load(name, text, goal, fileText, offset, throws);
  runtime.runScript = language.runScript;
  runtime.runCommonJs = language.runCommonJs;
  runtime.runModule = language.runModule;
}
