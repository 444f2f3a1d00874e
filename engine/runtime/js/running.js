// The part of `internals` that runs the learner's code.

import { installLanguage } from './language/index.js';
import { apply } from './library/kit.js';

/** @typedef {import('./internals').Internals} Internals */
/** @typedef {import('./engine').Engine} Engine */

/** @param {Engine} engine @param {Internals} internals */
export function installCallbacks(engine, internals) {
  internals.callBack = (callback, self, args = [], job = 0) => {
    engine.expectCallback(job);
    try {
      return apply(callback, self, args);
    } finally {
      engine.forgetCallback();
    }
  };

  internals.invoke = (callback, self, args, job) => {
    try {
      return internals.callBack(callback, self, args, job);
    } catch (error) {
      return void internals.hooks.uncaught(error);
    }
  };

  // https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#microtask-queuing
  internals.defineApis(internals.global, '', {
    queueMicrotask(/** @type {unknown} */ callback) {
      if (typeof callback !== 'function') {
        throw new TypeError(
          "Failed to execute 'queueMicrotask' on 'Window': parameter 1 is not of type 'Function'.",
        );
      }
      engine.post({ kind: 'Microtask', queue: 'Microtask', api: 'queueMicrotask', callback }, () => {
        internals.invoke(/** @type {() => void} */ (callback));
      });
    },
  });
}

/** @param {Engine} engine @param {Internals} internals @param {import('./language/host.js').Natives} natives */
export function installUnits(engine, internals, natives) {
  const { hooks, promises } = internals;
  const language = installLanguage(
    {
      natives,
      promises,
      hooks: {
        suspend: engine.suspend,
        resume: engine.resume,
        skipIterations: engine.skipIterations,
        resolveModule(specifier, importer) {
          const file = engine.fileOf(importer);
          engine.pointAtImport(importer, specifier);
          try {
            const found = hooks.builtinModule(specifier, file) ?? engine.loadModule(specifier, file);
            if (found !== undefined) return found;
            throw new TypeError(`Cannot find module '${specifier}' imported from ${file}`);
          } finally {
            engine.pointAtImport(importer);
          }
        },
        fetchModule: (specifier, importer, proceed) =>
          hooks.fetchModule(specifier, engine.fileOf(importer), proceed),
        importMeta: (unit) => hooks.importMeta(engine.fileOf(unit)),
      },
    },
    internals,
  );
  internals.load = ({ name, text, goal = 'Script', fileText, offset, throws }) =>
    engine.load(name, text, goal, fileText, offset, throws);
  internals.runScript = language.runScript;
  internals.runCommonJs = language.runCommonJs;
  internals.runModule = language.runModule;
}
