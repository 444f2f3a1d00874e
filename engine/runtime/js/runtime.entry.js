// Prepares a heap: builds `internals`, and installs the language, its library and one host's bundle.

import { installDefinitions } from './definitions.js';
import { installErrors } from './errors.js';
import { install as installLibrary } from './library/index.js';
import { apply, setPrototypeOf } from './library/kit.js';
import { installPreviews } from './previews.js';
import { installPromise } from './promise/constructor.js';
import { connectPromises } from './promise/operations.js';
import { installCallbacks, installUnits } from './running.js';

/** @typedef {import('./internals').Any} Any */
/** @typedef {import('./internals').Internals} Internals */

const PASSED_ON =
  'hiddenKey isConstructing hold schedule post enqueue reschedule cancel runningJob isStackEmpty checkpoint ' +
  'requestAfterCheckpoint goalOf now readClock spend block log record intern site preview stackText positionOf ' +
  'throwIfHalted';

/** @param {import('./engine').Engine} engine @param {Any} natives @returns {Internals} */
function startInternals(engine, natives) {
  /** @type {Any} */
  const internals = {
    global: globalThis,
    natives,
    apply,
    epoch: engine.epoch(),
    hooks: {
      trackRejection() {},
      afterCheckpoint() {},
      builtinModule() {},
      fetchModule: (
        /** @type {Any} */ _specifier,
        /** @type {Any} */ _importer,
        /** @type {Any} */ proceed,
      ) => proceed(),
      importMeta: () => ({}),
    },
    refuse: (/** @type {string} */ name, /** @type {string | undefined} */ advice) =>
      engine.refuse(`${name} is not supported.${advice ? ` ${advice}` : ''}`),
  };
  for (const name of PASSED_ON.split(' ')) internals[name] = /** @type {Any} */ (engine)[name];
  return internals;
}

/**
 * @param {import('./engine').Engine} engine
 * @param {Any} natives Those of the host and the library.
 * @param {import('./language/host.js').Natives} languageNatives
 * @param {string} bundle The host's.
 * @returns {object} The roots: what C++ uses. See Heap::pushRoot.
 */
export default function prepare(engine, natives, languageNatives, bundle) {
  const internals = startInternals(engine, natives);
  const { global, hooks } = internals;
  installDefinitions(engine, internals);
  installCallbacks(engine, internals);
  internals.promises = connectPromises(engine, internals);
  installLibrary(internals);
  installErrors(engine, internals);
  installPromise();
  installUnits(engine, internals, languageNatives);
  installPreviews(internals);
  for (const name of ['Duktape', 'CBOR', 'performance']) delete global[name];

  const uncaught = (/** @type {unknown} */ error) => hooks.uncaught(error);
  return {
    host: internals.loadBundle(bundle),
    actions: setPrototypeOf([], null),
    Error: global.Error,
    uncaught,
    afterCheckpoint: () => hooks.afterCheckpoint(),
    run(/** @type {number} */ unit) {
      if (engine.goalOf(unit) === 'Module') internals.runModule(unit, uncaught);
      else internals.runScript(unit);
    },
  };
}
