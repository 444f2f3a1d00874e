// The support object, which compiled code calls `_$`, and the ways to run what the compiler emits.

import { apply } from '../library/kit.js';
import * as asyncFunctions from './async-functions.js';
import * as asyncGenerators from './async-generators.js';
import * as asyncIteration from './async-iteration.js';
import * as classes from './classes.js';
import { callEval, installEval } from './eval.js';
import * as functions from './functions.js';
import * as generators from './generators.js';
import { services } from './services.js';
import { installIntrinsics, intrinsics } from './intrinsics.js';
import * as iteration from './iteration.js';
import { importMeta, importModule, runModule, runModuleNow } from './modules.js';
import * as objects from './objects.js';
import { instantiate, support } from './support.js';
import * as variables from './variables.js';

/** @type {(unit: number) => import('../values').Callable} A script or a CommonJS module is one function. */
const bodyOf = instantiate;

/**
 * @param {typeof services} given
 * @param {import('../runtime').Runtime} runtime
 */
export function installLanguage(given, runtime) {
  Object.assign(services, given);
  installIntrinsics();
  installEval();
  generators.installGenerators();
  asyncGenerators.installAsyncGenerators();
  Object.assign(
    support,
    asyncFunctions.helpers,
    asyncGenerators.helpers,
    asyncIteration.helpers,
    classes.helpers,
    functions.helpers,
    generators.helpers,
    iteration.helpers,
    objects.helpers,
    variables.helpers,
    { apply, construct: Reflect.construct, callEval, importMeta, importModule },
    // The fast path asks these whether arrays iterate as they always did.
    { intrinsics },
  );
  return {
    /** @param {number} unit */
    runScript(unit) {
      apply(bodyOf(unit), runtime.global, []);
    },
    /** @type {import('../runtime').Runtime['runCommonJs']} */
    runCommonJs(unit, exports, require, module, filename, dirname) {
      apply(bodyOf(unit), exports, [exports, require, module, filename, dirname]);
    },
    runModule,
    runModuleNow,
  };
}
