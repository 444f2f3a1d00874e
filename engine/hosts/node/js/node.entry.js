// The global object of a Node process.
/** @import { Host, Runtime, Natives } from './types' */
import recording from 'real:node';
import { installEvents } from '../../common/js/events.js';
import { installOutcome } from '../../common/js/outcome.js';
import { installPerformance } from '../../common/js/performance.js';
import { installSharedApis, preload } from '../../common/js/shared/index.js';
import { conformGlobals, installSurface } from '../../common/js/surface/index.js';
import { isStandIn } from '../../common/js/surface/stand-ins.js';
import { conformFunctions } from '../../common/js/web-idl.js';
import { nodeApis } from './api-dialect.js';
import { createBuiltinModules } from './builtin-modules.js';
import { absolutePathOf, createCommonJs, folderOf, isFileSpecifier } from './commonjs.js';
import { nodeDialect } from './dialect.js';
import { installEnvironment } from './environment.js';
import { createEventEmitter } from './event-emitter.js';
import { createLifetime } from './lifetime.js';
import { createProcess, inNextTick } from './process.js';
import { installTargetLimits } from './target-limits.js';
import { createTimers } from './timers.js';
import { emitWarning, installWarnings } from './warnings.js';

// Node reads a module's file at once, and looks for it after this many turns of its own promises.
const MICROTASKS_BEFORE_IMPORT = 4;

const BROWSER_GLOBALS = `window self document navigator location localStorage sessionStorage alert confirm prompt
  addEventListener removeEventListener dispatchEvent postMessage reportError requestAnimationFrame
  cancelAnimationFrame requestIdleCallback cancelIdleCallback scheduler TaskController getComputedStyle
  innerWidth innerHeight MutationObserver XMLHttpRequest FileReader Worker Image Node Element HTMLElement
  MouseEvent KeyboardEvent $`;

/** @param {Host} host */
function installGlobals({ runtime, process, timers, builtin }) {
  const { global } = runtime;
  installEvents(runtime, nodeApis(runtime), (delay, abort) =>
    timers.startTimeout('AbortSignal.timeout', abort, delay, 'abort').unref(),
  );
  installOutcome(BROWSER_GLOBALS);
  installPerformance(1e6);
  runtime.define(global, 'global', global);
  runtime.define(global, 'process', process);
  runtime.define(global, Symbol.toStringTag, 'global');
  Object.assign(global, timers.apis);
  for (const name of ['setTimeout', 'setImmediate']) {
    Object.defineProperty(timers.apis[name], Symbol.for('nodejs.util.promisify.custom'), {
      get: () => builtin('timers/promises')[name],
    });
  }
  runtime.lazyGlobal('Buffer', () => builtin('buffer').Buffer);
  installSharedApis();
  // The other global functions are Node's own, with no Web IDL.
  conformFunctions({ structuredClone: global.structuredClone });
  conformGlobals();
}

/** A member that is not simulated must be read, and so refused, only if it is used. @param {unknown} exported */
function namedExportsOf(exported) {
  const source = Object(exported);
  const named = { default: exported };
  for (const key of Object.keys(source).filter((name) => name !== 'default')) {
    const property = isStandIn(source, key) ? { get: () => source[key] } : { value: source[key] };
    Object.defineProperty(named, key, { ...property, enumerable: true });
  }
  return named;
}

/** @param {Host} host @param {ReturnType<typeof createCommonJs>} commonJs */
function installModuleHooks({ runtime, builtin }, commonJs) {
  /** @type {{exported: unknown, named: import('./types').LearnerObject}[]} */
  const imported = [];
  runtime.hooks.builtinModule = (specifier, importer) => {
    const exported = isFileSpecifier(specifier)
      ? commonJs.importFile(specifier, importer)
      : builtin(specifier);
    if (exported === undefined) return undefined;
    const known = imported.find((each) => each.exported === exported);
    const named = known?.named ?? namedExportsOf(exported);
    if (!known) imported.push({ exported, named });
    return named;
  };
  runtime.hooks.importMeta = (file) => ({
    dirname: folderOf(file),
    filename: absolutePathOf(file),
    url: `file://${encodeURI(absolutePathOf(file))}`,
  });
  runtime.hooks.fetchModule = (specifier, _importer, proceed) => {
    /** @param {number} left */
    function wait(left) {
      if (left === 0) return proceed();
      runtime.post({ api: 'import', detail: specifier, kind: 'microtask', queue: 'microtask' }, () =>
        wait(left - 1),
      );
    }
    wait(MICROTASKS_BEFORE_IMPORT);
  };
}

/** @param {Runtime<Natives>} runtime @returns What event_loop.cpp calls. */
export default function installNode(runtime) {
  installSurface(runtime, recording, 'node-surface.js');
  runtime.dialect = nodeDialect(runtime);
  const { natives } = runtime;
  /** @type {Host['warn']} */
  const warn = (warning, type, code) => emitWarning(host, warning, type, code);
  const EventEmitter = createEventEmitter(runtime, warn, (api, run) => inNextTick(runtime, api, run));
  const process = createProcess(runtime, EventEmitter, () => builtin('buffer').Buffer);
  const timers = createTimers(runtime, natives, warn);
  /** @type {Host} */
  const host = { runtime, natives, process, timers, EventEmitter, warn, builtin: (name) => builtin(name) };
  const commonJs = createCommonJs(host);
  const builtin = createBuiltinModules(host, commonJs.createRequire);
  const { runMainModule, ...lifetime } = createLifetime(host);
  const env = installEnvironment(runtime, process);
  installWarnings(host);
  installGlobals(host);
  installTargetLimits(host);
  installModuleHooks(host, commonJs);

  return {
    ...lifetime,
    preload,
    poolSizeVariable: () => ('UV_THREADPOOL_SIZE' in env ? `${env.UV_THREADPOOL_SIZE}` : undefined),
    start: () => void process.argv.push(absolutePathOf(natives.mainFile())),
    runMain: (/** @type {number} */ unit) =>
      runtime.goalOf(unit) === 'module' ? runMainModule(unit) : commonJs.runMain(unit),
  };
}
