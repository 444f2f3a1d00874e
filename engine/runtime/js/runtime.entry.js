// Prepares a heap: builds `runtime`, and installs the language, its library and one host's bundle.

import { installDefinitions } from './definitions.js';
import { installErrors } from './errors.js';
import { awaitValue } from './language/async-functions.js';
import { Coroutine } from './language/coroutine.js';
import { removeUpsert } from './library/collections.js';
import { installLibrary } from './library/index.js';
import { apply, setPrototypeOf } from './library/kit.js';
import { installPreviews } from './previews.js';
import { awaitingCalls } from './promise/async-stack.js';
import { installPromise } from './promise/constructor.js';
import { connectPromises } from './promise/operations.js';
import { installCallbacks, installUnits } from './running.js';

/** @typedef {import('./runtime').Runtime} Runtime */

/**
 * The part of `runtime` that needs no installing, with the natives that it passes on as they are.
 * @param {import('./core').CoreNatives} core
 * @param {Runtime['natives']} natives
 */
function startRuntime(core, natives) {
  /** @type {Partial<Omit<Runtime, 'hooks'>> & {hooks: Partial<Runtime['hooks']>}} */
  const runtime = {
    global: globalThis,
    natives,
    apply,
    epoch: core.epoch(),
    hooks: {
      trackRejection() {},
      afterCheckpoint() {},
      bundleLoaded() {},
      builtinModule: () => undefined,
      fetchModule: (_specifier, _importer, proceed) => proceed(),
      importMeta: () => ({}),
    },
    refuse: (name, advice) => core.refuse(`${name} is not supported.${advice ? ` ${advice}` : ''}`),
  };
  return /** @type {Runtime} */ (Object.assign({}, core, runtime));
}

/**
 * @param {import('./core').CoreNatives} core
 * @param {Runtime['natives']} natives Those of the host and the library.
 * @param {import('./language/services.js').LanguageNatives} languageNatives
 * @param {string} bundle The host's.
 * @returns {object} The roots: what C++ uses. See Heap::pushRoot.
 */
export default function prepare(core, natives, languageNatives, bundle) {
  const runtime = startRuntime(core, natives);
  const { global, hooks } = runtime;
  installDefinitions(core, runtime);
  installCallbacks(core, runtime);
  runtime.promises = connectPromises(core, runtime);
  runtime.library = installLibrary(runtime);
  const { getStack, setStack } = installErrors(core, runtime);
  const promiseConstruction = installPromise();
  installUnits(core, runtime, languageNatives);
  installPreviews(runtime);
  for (const name of ['Duktape', 'CBOR', 'performance']) delete global[name];

  const uncaught = (/** @type {unknown} */ error) => hooks.uncaught(error);
  const host = runtime.loadBundle(bundle);
  if (!runtime.dialect.hasUpsert) removeUpsert();
  /** @type {import('./belief').Seams} */
  const seams = setPrototypeOf({}, null);
  return {
    host,
    dialect: runtime.dialect,
    actions: setPrototypeOf([], null),
    Error: global.Error,
    getStack,
    setStack,
    awaitingCalls,
    uncaught,
    afterCheckpoint: () => hooks.afterCheckpoint(),
    seams,
    /** @param {string} belief @param {import('./belief').BeliefNatives} loop */
    believe(belief, loop) {
      const isLearners = (/** @type {unknown} */ value) => languageNatives.sourceOf(value) !== undefined;
      /** @type {import('./belief').Believed} */
      const given = { belief, runtime, core, loop, Coroutine, awaitValue, isLearners, promiseConstruction };
      /** @type {(seams: import('./belief').Seams) => void} */ (core.runBundle('beliefs.js', runtime, given))(
        seams,
      );
    },
    run(/** @type {number} */ unit) {
      if (core.goalOf(unit) === 'module') runtime.runModule(unit, uncaught);
      else runtime.runScript(unit);
    },
  };
}
