// Prepares a heap: builds `runtime`, and installs the language, its library and one host's bundle.

import { installDefinitions } from './definitions.js';
import { installErrors } from './errors.js';
import { install as installLibrary } from './library/index.js';
import { apply, setPrototypeOf } from './library/kit.js';
import { installPreviews } from './previews.js';
import { installPromise } from './promise/constructor.js';
import { connectPromises } from './promise/operations.js';
import { installCallbacks, installUnits } from './running.js';

/** @typedef {import('./runtime').Any} Any */
/** @typedef {import('./runtime').Runtime} Runtime */

const PASSED_ON =
  'hiddenKey isConstructing hold schedule post enqueue reschedule cancel runningJob isStackEmpty checkpoint ' +
  'requestAfterCheckpoint goalOf now readClock spend block log record intern site preview stackText positionOf ' +
  'throwIfHalted';

/** @param {import('./core').CoreNatives} core @param {Any} natives @returns {Runtime} */
function startRuntime(core, natives) {
  /** @type {Any} */
  const runtime = {
    global: globalThis,
    natives,
    apply,
    epoch: core.epoch(),
    hooks: {
      trackRejection() {},
      afterCheckpoint() {},
      builtinModule() {},
      loadFailed: (error) => error,
      fetchModule: (
        /** @type {Any} */ _specifier,
        /** @type {Any} */ _importer,
        /** @type {Any} */ proceed,
      ) => proceed(),
      importMeta: () => ({}),
    },
    refuse: (/** @type {string} */ name, /** @type {string | undefined} */ advice) =>
      core.refuse(`${name} is not supported.${advice ? ` ${advice}` : ''}`),
  };
  for (const name of PASSED_ON.split(' ')) runtime[name] = /** @type {Any} */ (core)[name];
  return runtime;
}

/**
 * @param {import('./core').CoreNatives} core
 * @param {Any} natives Those of the host and the library.
 * @param {import('./language/host.js').Natives} languageNatives
 * @param {string} bundle The host's.
 * @returns {object} The roots: what C++ uses. See Heap::pushRoot.
 */
export default function prepare(core, natives, languageNatives, bundle) {
  const runtime = startRuntime(core, natives);
  const { global, hooks } = runtime;
  installDefinitions(core, runtime);
  installCallbacks(core, runtime);
  runtime.promises = connectPromises(core, runtime);
  installLibrary(runtime);
  installErrors(core, runtime);
  installPromise();
  installUnits(core, runtime, languageNatives);
  installPreviews(runtime);
  for (const name of ['Duktape', 'CBOR', 'performance']) delete global[name];

  const uncaught = (/** @type {unknown} */ error) => hooks.uncaught(error);
  return {
    host: runtime.loadBundle(bundle),
    actions: setPrototypeOf([], null),
    Error: global.Error,
    uncaught,
    afterCheckpoint: () => hooks.afterCheckpoint(),
    run(/** @type {number} */ unit) {
      if (core.goalOf(unit) === 'module') runtime.runModule(unit, uncaught);
      else runtime.runScript(unit);
    },
  };
}
