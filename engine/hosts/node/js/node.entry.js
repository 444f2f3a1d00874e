// The global object of a Node process.
/** @import { Bundles, Host, Runtime, Natives } from './types' */
import recording from 'real:node';
import { namedExportsOf } from '../../common/js/named-exports.js';
import { fire } from '../../common/js/dispatch.js';
import { installEvents } from '../../common/js/events.js';
import { openHarness } from '../../common/js/harness.js';
import { installOutcome } from '../../common/js/outcome.js';
import { installPerformance, listenForEntries } from '../../common/js/performance.js';
import {
  defineTransferable,
  deserialize,
  installSharedApis,
  preload,
  serialize,
} from '../../common/js/shared/index.js';
import { conformGlobals, installSurface } from '../../common/js/surface/index.js';
import { installMessageEvent } from '../../common/js/threads/messages.js';
import { conformFunctions } from '../../common/js/web-idl.js';
import { nodeApis } from './api-dialect.js';
import { createBuiltinModules } from './builtin-modules.js';
import { absolutePathOf, createCommonJs, folderOf } from './commonjs.js';
import { nodeDialect } from './dialect.js';
import { installEnvironment } from './environment.js';
import { createEventEmitter } from './event-emitter.js';
import { createLifetime } from './lifetime.js';
import { defineLazily } from './members.js';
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
function installLazyMembers({ runtime, process, builtin, load }) {
  runtime.lazyGlobal('Buffer', () => builtin('buffer').Buffer);
  for (const name of ['fetch', 'Headers', 'Request', 'Response'])
    runtime.lazyGlobal(name, () => load('node-fetch.js').globals[name]);
  for (const name of ['BroadcastChannel', 'MessageChannel', 'MessagePort'])
    runtime.lazyGlobal(name, () => builtin('worker_threads')[name]);
  runtime.lazyGlobal('PerformanceObserver', () => builtin('perf_hooks').PerformanceObserver);
  runtime.defineApis(runtime.global.performance, 'performance.', {
    eventLoopUtilization: (/** @type {unknown[]} */ ...args) =>
      runtime.apply(builtin('perf_hooks').eventLoopUtilization, undefined, args),
  });
  const streams = {
    stdout: () => load('node-streams.js').createOutput(1),
    stderr: () => load('node-streams.js').createOutput(2),
    stdin: () => load('node-net.js').createStdin(),
  };
  for (const [name, make] of Object.entries(streams))
    defineLazily(process, name, () => runtime.runUnseen(make));
}

/** A program may keep Node's own, to call it or to put it back. @param {Runtime} runtime */
function installStackWriter(runtime) {
  const { Error } = runtime.library.types;
  const { toString } = Error.prototype;
  /** @type {(error: unknown, sites: unknown[]) => string} */
  const write = (error, sites) => [runtime.apply(toString, error, []), ...sites].join('\n    at ');
  runtime.define(write, runtime.hiddenKey('writesUsualStack'), true);
  runtime.define(Error, 'prepareStackTrace', runtime.builtin('ErrorPrepareStackTrace', write));
}

/** @param {Host} host */
function installGlobals(host) {
  const { runtime, process, timers, builtin } = host;
  const { global } = runtime;
  installEvents(runtime, nodeApis(runtime), (delay, abort) =>
    timers.startTimeout('AbortSignal.timeout', abort, delay, 'abort', false, { startsUnreferenced: true }),
  );
  installMessageEvent();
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
  installLazyMembers(host);
  installStackWriter(runtime);
  installSharedApis();
  // The other global functions are Node's own, with no Web IDL.
  conformFunctions({ structuredClone: global.structuredClone });
  conformGlobals();
}

/** @param {Host} host @param {ReturnType<typeof createCommonJs>} commonJs */
function installModuleHooks({ runtime }, commonJs) {
  runtime.hooks.builtinModule = (specifier, importer) => {
    const { file, exports } = commonJs.findImport(specifier, importer);
    return file === undefined ? namedExportsOf(exports) : file;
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
  let socketCount = 0;
  let script = { file: '', afterScript() {} };
  /** @type {ReturnType<typeof openHarness>} */
  let harness;
  /** @type {Host['warn']} */
  const warn = (warning, type, code) => emitWarning(host, warning, type, code);
  const EventEmitter = createEventEmitter(runtime, warn, (api, run) => inNextTick(runtime, api, run));
  const process = createProcess(runtime, EventEmitter);
  const timers = createTimers(runtime, natives, warn);
  /** @type {Host} */
  const host = {
    runtime,
    natives,
    process,
    timers,
    EventEmitter,
    warn,
    web: { fire, serialize, deserialize, defineTransferable, listenForEntries },
    env: installEnvironment(runtime, process),
    builtin: (name) => builtin(name),
    load: (bundle) => /** @type {Bundles[typeof bundle]} */ (runtime.loadBundle(bundle, host)),
    print: (fd, text) =>
      text !== '' &&
      (fd === 1 ? runtime.log('partial', text) : runtime.log('error', text.replace(/\n$/, ''))),
    countSocket: () => ++socketCount,
  };
  const commonJs = createCommonJs(host);
  const builtin = createBuiltinModules(host, commonJs.createRequire);
  const { runMainModule, ...lifetime } = createLifetime(host);
  installWarnings(host);
  installGlobals(host);
  installTargetLimits(host);
  installModuleHooks(host, commonJs);

  return {
    ...lifetime,
    /** @param {string} name */
    preload: (name) => (name.startsWith('node-') ? runtime.loadBundle(name, host) : preload(name)),
    poolSizeVariable: () => ('UV_THREADPOOL_SIZE' in host.env ? `${host.env.UV_THREADPOOL_SIZE}` : undefined),
    start() {
      script.file = natives.mainFile();
      process.argv.push(absolutePathOf(script.file));
      harness = openHarness();
    },
    /** @type {(port: number, threadId: number, setup: string) => void} */
    startWorker(port, threadId, setup) {
      script = host.load('node-threads.js').becomeWorker(port, threadId, setup);
    },
    afterWorkerScript: () => script.afterScript(),
    /** @type {(port: number, payload: string) => void} */
    receiveMessage: (port, payload) => host.load('node-threads.js').receive(port, payload),
    /** @param {number} loaded */
    runMain(loaded) {
      const unit = harness?.expose(loaded, 'node') ?? loaded;
      harness?.setUp(commonJs.createRequire(script.file));
      if (runtime.goalOf(unit) === 'module') return runMainModule(unit, () => harness?.drive());
      commonJs.runMain(unit, script.file);
      harness?.drive();
    },
  };
}
