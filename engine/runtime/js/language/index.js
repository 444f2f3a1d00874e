// The support object, which compiled code calls `_$`, and the ways to run what the compiler emits.

import { apply, create } from '../library/kit.js';
import * as asyncFunctions from './async-functions.js';
import * as asyncGenerators from './async-generators.js';
import * as asyncIteration from './async-iteration.js';
import * as classes from './classes.js';
import { callEval, installEval } from './eval.js';
import * as functions from './functions.js';
import * as generators from './generators.js';
import { host } from './host.js';
import { installIntrinsics } from './intrinsics.js';
import * as iteration from './iteration.js';
import { importMeta, importModule, runModule } from './modules.js';
import * as objects from './objects.js';
import { instantiate, support } from './support.js';
import * as variables from './variables.js';

/**
 * @param {typeof host} services
 * @param {import('../runtime').Runtime} runtime
 */
export function installLanguage(services, runtime) {
  Object.assign(host, services);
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
    { apply, construct: Reflect.construct, lexicals: create(null), callEval, importMeta, importModule },
  );
  return {
    /** @param {number} unit */
    runScript(unit) {
      apply(instantiate(unit), runtime.global, []);
    },
    /** @type {import('../runtime').Runtime['runCommonJs']} */
    runCommonJs(unit, exports, require, module, filename, dirname) {
      apply(instantiate(unit), exports, [exports, require, module, filename, dirname]);
    },
    runModule,
  };
}
