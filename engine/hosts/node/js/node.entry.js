// The global object of a Node process.
/** @import { Host, Runtime, Natives } from './types' */
import { installEvents } from '../../common/js/events.js';
import { installOutcome } from '../../common/js/outcome.js';
import { installPerformance } from '../../common/js/performance.js';
import { installSharedApis } from '../../common/js/shared/index.js';
import { nodeApis } from './api-dialect.js';
import { createBuiltinModules } from './builtin-modules.js';
import { absolutePathOf, createCommonJs, folderOf, isFileSpecifier } from './commonjs.js';
import { nodeDialect } from './dialect.js';
import { createEventEmitter } from './event-emitter.js';
import { createLifetime } from './lifetime.js';
import { createProcess } from './process.js';
import { createTimers } from './timers.js';

const MODULE_READ_MS = 1;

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
  installSharedApis('node');
}

/** @param {Host} host @param {ReturnType<typeof createCommonJs>} commonJs */
function installModuleHooks({ runtime, natives, builtin }, commonJs) {
  runtime.hooks.builtinModule = (specifier, importer) => {
    const exported = isFileSpecifier(specifier)
      ? commonJs.importFile(specifier, importer)
      : builtin(specifier);
    return exported === undefined ? undefined : { ...Object(exported), default: exported };
  };
  runtime.hooks.importMeta = (file) => ({
    dirname: folderOf(file),
    filename: absolutePathOf(file),
    url: `file://${encodeURI(absolutePathOf(file))}`,
  });
  runtime.hooks.fetchModule = (specifier, _importer, proceed) => {
    const card = { api: 'import', detail: specifier };
    if (isFileSpecifier(specifier)) {
      natives.submitToPool({ ...card, kind: 'poolWork', queue: 'io' }, MODULE_READ_MS, 0, () => {
        // Node hands the read to the pool only after the code that imports has run on.
        natives.startPool();
        proceed();
      });
    } else {
      runtime.post({ ...card, kind: 'microtask', queue: 'microtask' }, proceed);
    }
  };
}

/** @param {Runtime<Natives>} runtime @returns What event_loop.cpp calls. */
export default function installNode(runtime) {
  runtime.dialect = nodeDialect(runtime);
  const { natives } = runtime;
  const EventEmitter = createEventEmitter(runtime);
  const process = createProcess(runtime, EventEmitter);
  const timers = createTimers(runtime, natives);
  /** @type {Host} */
  const host = { runtime, natives, process, timers, EventEmitter, builtin: (name) => builtin(name) };
  const commonJs = createCommonJs(host);
  const builtin = createBuiltinModules(host, commonJs.createRequire);
  const { runMainModule, ...lifetime } = createLifetime(runtime, natives, process);
  // An object that is assigned to process.env later is not the process's environment.
  const { env } = process;
  installGlobals(host);
  installModuleHooks(host, commonJs);

  return {
    ...lifetime,
    poolSizeVariable: () => ('UV_THREADPOOL_SIZE' in env ? `${env.UV_THREADPOOL_SIZE}` : undefined),
    start: () => void process.argv.push(absolutePathOf(natives.mainFile())),
    runMain: (/** @type {number} */ unit) =>
      runtime.goalOf(unit) === 'module' ? runMainModule(unit) : commonJs.runMain(unit),
  };
}
