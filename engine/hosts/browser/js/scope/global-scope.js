// What a window and a worker have in common.
// https://html.spec.whatwg.org/multipage/webappapis.html#windoworworkerglobalscope-mixin

import { defineHandlers, EventTarget } from '../../../common/js/event-target.js';
import { installEvents } from '../../../common/js/events.js';
import { installPerformance } from '../../../common/js/performance.js';
import { installSharedApis } from '../../../common/js/shared/index.js';
import { defineInterface } from '../../../common/js/web-idl.js';
import { installCheckpoint } from './checkpoint.js';
import { chromiumApis } from '../api-dialect.js';
import { chromiumDialect } from '../dialect.js';
import { installErrors } from './errors.js';
import { installModules } from './modules.js';
import { installFetch } from './fetch.js';
import { installPerformanceObserver } from './performance-observer.js';
import { installStreams } from './streams.js';
import { ORIGIN } from '../../../common/js/network/server.js';
import { installXmlHttpRequest } from './xml-http-request.js';
import { installTimers, setHostTimer } from './timers.js';

/** @param {import('../../../common/js/web-idl.js').Runtime} runtime */
const createNavigator = (runtime) => ({
  userAgent: 'Mozilla/5.0 (loopscope)',
  language: 'en-US',
  languages: ['en-US'],
  onLine: true,
  get hardwareConcurrency() {
    return runtime.natives.coreCount();
  },
});

/**
 * @param {import('../../../common/js/web-idl.js').Runtime} runtime
 * @param {string} interfaceName "Window", "DedicatedWorkerGlobalScope"
 * @param {Parameters<typeof installErrors>[0]} [onUnhandledError]
 * @returns {EventTarget} The global object's prototype. Give it a target kind.
 */
export function installGlobalScope(runtime, interfaceName, onUnhandledError) {
  const scope = interfaceName === 'Window' ? 'Window' : 'WorkerGlobalScope';
  runtime.dialect = chromiumDialect(scope);
  installEvents(runtime, chromiumApis(scope, ORIGIN), (delay, abort) =>
    setHostTimer('AbortSignal.timeout', delay, abort),
  );

  class GlobalScope extends EventTarget {}
  const { global } = runtime;
  Object.setPrototypeOf(global, GlobalScope.prototype);
  defineInterface(interfaceName, GlobalScope, { isAbstract: true });
  defineHandlers(GlobalScope.prototype, ['error', 'unhandledrejection', 'rejectionhandled']);

  const values = { self: global, navigator: createNavigator(runtime), origin: ORIGIN, isSecureContext: true };
  for (const [name, value] of Object.entries(values)) runtime.define(global, name, value);
  runtime.define(global, 'crossOriginIsolated', true);

  installSharedApis();
  installCheckpoint();
  installErrors(onUnhandledError);
  installTimers();
  installPerformance();
  installPerformanceObserver();
  installModules();
  installStreams();
  installFetch();
  installXmlHttpRequest();
  return GlobalScope.prototype;
}
