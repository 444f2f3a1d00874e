// The global object of a worker. It has no window and no document.
// https://html.spec.whatwg.org/multipage/workers.html#dedicated-workers-and-the-dedicatedworkerglobalscope-interface

import recording from 'real:worker';
import { libraries } from './scope/modules.js';
import { domException } from '../../common/js/dom-exception.js';
import { defineHandlers } from '../../common/js/event-target.js';
import { defineTargetKind } from '../../common/js/listeners.js';
import { loadFailureOf } from '../../common/js/outcome.js';
import { startClock } from '../../common/js/performance.js';
import { preload } from '../../common/js/shared/index.js';
import { conformGlobals, installSurface } from '../../common/js/surface/index.js';
import { defineInterface, failure, runtime } from '../../common/js/web-idl.js';
import { installGlobalScope } from './scope/global-scope.js';
import { parseUrl } from '../../common/js/network/server.js';
import { installThreads } from './scope/threads.js';
import { ERROR, fireMessage, listenAt, postThrough } from '../../common/js/threads/messages.js';
import { threadNatives } from '../../common/js/threads/natives.js';
import { findScript, setScriptBase } from './workers/scripts.js';

const worker = { port: 0, file: '', isModule: false };

/** @param {import('./scope/errors.js').ErrorReport} report */
function tellParent({ error, ...fields }) {
  const printed = `Uncaught ${runtime.library.inspect(error)}`;
  threadNatives().postToPort(
    worker.port,
    { kind: 'message', queue: 'message', api: 'error', detail: runtime.preview(error) },
    ERROR +
      JSON.stringify({
        ...fields,
        printed,
        origin: runtime.positionOf(error)?.range,
        isOverflow: runtime.isStackOverflow(error),
        loadFailure: loadFailureOf(error),
      }),
  );
}

/** @param {unknown[]} urls */
function importScripts(...urls) {
  /** @param {string} reason */
  const message = (reason) => failure('importScripts', 'WorkerGlobalScope', reason);
  if (worker.isModule) throw new TypeError(message("Module scripts don't support importScripts()."));
  for (const url of urls) {
    const { href, name, latency, text, isForeign, failure: kind = 'missing' } = findScript(String(url));
    const runLibrary = isForeign && libraries().findScript(href);
    runtime.block(name, latency);
    if (runLibrary) {
      runLibrary();
      continue;
    }
    if (text === undefined) {
      const error = domException('NetworkError', message(`The script at '${href}' failed to load.`));
      throw runtime.hooks.loadFailed(error, { kind, file: name });
    }
    runtime.runScript(runtime.load({ name, text }));
  }
}

/** @param {number} port @param {string} file @param {string} name @param {boolean} isModule */
function start(port, file, name, isModule) {
  Object.assign(worker, { port, file, isModule });
  startClock();
  setScriptBase(file);
  runtime.define(runtime.global, 'name', name);
  listenAt(port, (_kind, envelope) => fireMessage(runtime.global, envelope));
}

/** @param {import('../../common/js/web-idl.js').Runtime} runtime @returns What thread_natives.cpp and agent.cpp call. */
export default function installWorkerScope(runtime) {
  installSurface(runtime, recording, 'worker-surface.js');
  const prototype = installGlobalScope(runtime, 'DedicatedWorkerGlobalScope', tellParent);
  defineTargetKind(prototype, { label: () => 'self' });
  defineHandlers(prototype, ['message', 'messageerror']);
  runtime.describeAs(prototype, () => 'DedicatedWorkerGlobalScope');

  // Programs ask `self instanceof WorkerGlobalScope` to learn where they run.
  class WorkerGlobalScope {}
  Object.setPrototypeOf(WorkerGlobalScope.prototype, Object.getPrototypeOf(prototype));
  Object.setPrototypeOf(prototype, WorkerGlobalScope.prototype);
  defineInterface('WorkerGlobalScope', WorkerGlobalScope, { isAbstract: true });

  runtime.lazyGlobal('location', () => parseUrl(worker.file));
  runtime.defineApis(
    runtime.global,
    '',
    {
      postMessage: (/** @type {unknown[]} */ ...args) =>
        postThrough(worker.port, 'DedicatedWorkerGlobalScope', args),
      close: () => threadNatives().closeWorker(),
      importScripts,
    },
    { postMessage: 'postMessage' },
  );
  const threads = installThreads();
  conformGlobals();
  return { ...threads, preload, start };
}
