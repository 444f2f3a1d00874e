// The global object of a Node process.
/** @import { Host, Internals, Natives } from './types' */
import { installEvents } from '../../common/js/events.js';
import { installPerformance } from '../../common/js/performance.js';
import { installSharedApis } from '../../common/js/shared/index.js';
import { createBuiltinModules } from './builtin-modules.js';
import { absolutePathOf, createCommonJs, folderOf, isFileSpecifier } from './commonjs.js';
import { createEventEmitter } from './event-emitter.js';
import { createLifetime } from './lifetime.js';
import { createProcess } from './process.js';
import { createTimers } from './timers.js';

const MODULE_READ_MS = 1;

/** @param {Host} host */
function installGlobals({ internals, process, timers, builtin }) {
  const { global } = internals;
  installEvents(internals, {
    setTimer: (delay, abort) => timers.startTimeout('AbortSignal.timeout', abort, delay, 'abort').unref(),
    abortMessage: 'This operation was aborted',
    timeoutMessage: 'The operation was aborted due to timeout',
  });
  installPerformance(1e6);
  internals.define(global, 'global', global);
  internals.define(global, 'process', process);
  internals.define(global, Symbol.toStringTag, 'global');
  Object.assign(global, timers.apis);
  for (const name of ['setTimeout', 'setImmediate']) {
    Object.defineProperty(global[name], Symbol.for('nodejs.util.promisify.custom'), {
      get: () => builtin('timers/promises')[name],
    });
  }
  internals.lazyGlobal('Buffer', () => builtin('buffer').Buffer);
  installSharedApis('node');
}

/** @param {Host} host @param {ReturnType<typeof createCommonJs>} commonJs */
function installModuleHooks({ internals, natives, builtin }, commonJs) {
  internals.hooks.builtinModule = (specifier, importer) => {
    const exported = isFileSpecifier(specifier)
      ? commonJs.importFile(specifier, importer)
      : builtin(specifier);
    return exported === undefined ? undefined : { ...exported, default: exported };
  };
  internals.hooks.importMeta = (file) => ({
    dirname: folderOf(file),
    filename: absolutePathOf(file),
    url: `file://${encodeURI(absolutePathOf(file))}`,
  });
  internals.hooks.fetchModule = (specifier, _importer, proceed) => {
    const card = { api: 'import', detail: specifier };
    if (isFileSpecifier(specifier)) {
      natives.submitToPool({ ...card, kind: 'PoolWork', queue: 'Io' }, MODULE_READ_MS, 0, proceed);
    } else {
      internals.post({ ...card, kind: 'Microtask', queue: 'Microtask' }, proceed);
    }
  };
}

/** @param {Internals} internals @returns What event_loop.cpp calls. */
export default function installNode(internals) {
  /** @type {Natives} */
  const natives = internals.natives;
  const EventEmitter = createEventEmitter(internals);
  const process = createProcess(internals, EventEmitter);
  const timers = createTimers(internals, natives);
  /** @type {Host} */
  const host = { internals, natives, process, timers, EventEmitter, builtin: (name) => builtin(name) };
  const commonJs = createCommonJs(host);
  const builtin = createBuiltinModules(host, commonJs.createRequire);
  const { runMainModule, ...lifetime } = createLifetime(internals, natives, process);
  installGlobals(host);
  installModuleHooks(host, commonJs);

  return {
    ...lifetime,
    start: () => void process.argv.push(absolutePathOf(natives.mainFile())),
    runMain: (/** @type {number} */ unit) =>
      internals.goalOf(unit) === 'Module' ? runMainModule(unit) : commonJs.runMain(unit),
  };
}
