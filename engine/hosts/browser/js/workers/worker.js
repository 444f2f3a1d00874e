// A worker as the thread that made it sees it. Its inside is worker.entry.js.
// https://html.spec.whatwg.org/multipage/workers.html#dedicated-workers-and-the-worker-interface

import { fire } from '../../../common/js/dispatch.js';
import { domException } from '../../../common/js/dom-exception.js';
import { defineHandlers, EventTarget } from '../../../common/js/event-target.js';
import { defineTargetKind, hasListener } from '../../../common/js/listeners.js';
import { reportLoadFailure } from '../../../common/js/outcome.js';
import { constructionFailure, declareSlots, defineInterface, runtime } from '../../../common/js/web-idl.js';
import { networkNatives } from '../../../common/js/network/natives.js';
import { ERROR, fireMessage, listenAt, postThrough } from '../../../common/js/threads/messages.js';
import { threadNatives } from '../../../common/js/threads/natives.js';
import { findScript } from './scripts.js';

/** @import { HiddenSlots, JobId, LoadFailure } from '../../../common/js/types' */

/**
 * What a worker sends its parent of an error that it left uncaught.
 * @typedef {Omit<import('../scope/errors.js').ErrorReport, 'error'> & {printed: string, origin?: number, isOverflow: boolean, loadFailure?: LoadFailure}} SentError
 */

/** @type {HiddenSlots<{port: number, fetching: JobId}>} */
const workerSlots = declareSlots('Worker');

/** @param {string} reason */
const cannotConstruct = (reason) => constructionFailure('Worker', reason);

/** An error that the worker left uncaught goes on to its Worker, then to this thread's global object.
 * @param {Worker} worker @param {string} json */
function reportError(worker, json) {
  const { printed, origin, isOverflow, loadFailure, ...fields } = /** @type {SentError} */ (JSON.parse(json));
  const init = { ...fields, error: null, cancelable: true };
  if (fire(worker, 'error', init, 'ErrorEvent') && fire(runtime.global, 'error', init, 'ErrorEvent')) {
    if (!hasListener(worker, 'error')) reportLoadFailure(loadFailure);
    runtime.logUncaught(isOverflow ? 'overflow' : 'error', printed, origin);
  }
}

class Worker extends EventTarget {
  /** @param {string} url @param {{type?: 'classic' | 'module', name?: string}} [options] */
  constructor(url, { type = 'classic', name = '' } = {}) {
    super();
    const script = findScript(url);
    if (script.isForeign) {
      const reason = `Script at '${script.href}' cannot be accessed from origin '${runtime.global.origin}'.`;
      throw domException('SecurityError', cannotConstruct(reason));
    }

    const site = runtime.site();
    const port = threadNatives().createWorker();
    // The script is fetched by a task of this thread, so a worker cannot start while this thread is busy.
    const fetching = networkNatives().answerAfter(
      { kind: 'request', queue: 'network', api: 'new Worker', detail: script.name },
      script.latency,
      () => {
        if (script.text !== undefined) {
          threadNatives().startWorker(port, script.name, script.text, type === 'module', String(name));
          return;
        }
        runtime.note('threads.noScript', script.name);
        if (!hasListener(this, 'error')) {
          reportLoadFailure({ kind: script.failure ?? 'missing', file: script.name, site });
        }
        threadNatives().terminateWorker(port, 'noScript');
        fire(this, 'error', { cancelable: true });
      },
    );
    workerSlots.set(this, { port, fetching });
    listenAt(port, (kind, body) => (kind === ERROR ? reportError(this, body) : fireMessage(this, body)));
  }

  /** @param {unknown[]} args */
  postMessage(...args) {
    postThrough(workerSlots.of(this).port, 'Worker', args);
  }

  terminate() {
    const { port, fetching } = workerSlots.of(this);
    runtime.cancel(fetching, 'terminate');
    threadNatives().terminateWorker(port, 'terminate');
  }
}

export function installWorker() {
  defineTargetKind(Worker.prototype, { label: () => 'worker' });
  defineHandlers(Worker.prototype, ['message', 'messageerror', 'error']);
  defineInterface('Worker', Worker, { prefix: 'worker.', roles: { postMessage: 'postMessage' } });
}
