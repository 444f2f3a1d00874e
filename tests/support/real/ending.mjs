// Knows when a program in Chromium has ended. A page has no exit, so each of its threads keeps a ledger of what it
// still waits for. That takes wrapped APIs, which a program could notice: see `runTogether` in chromium.mjs.

import { setTimeout as sleep } from 'node:timers/promises';

// What needs no ledger, such as reading a Blob, is over between two looks.
const LOOK_EVERY_MS = 100;

/** Runs first in the page and in each worker. */
function keepLedger() {
  const key = Symbol.for('ledger');
  if (globalThis[key]) return;
  const waits = new Set();
  const workers = new Set();
  let calls = 0;
  let lateness = 0; // The most that a timer or a frame was overdue since the last look, in ms.
  Object.defineProperty(globalThis, key, {
    value: () => {
      const animations = globalThis.document?.getAnimations() ?? [];
      const running = animations.filter(
        ({ playState, effect }) => playState === 'running' && effect.getTiming().iterations < Infinity,
      );
      const entries = { waits: waits.size + running.length, workers: workers.size, calls, lateness };
      lateness = 0;
      return entries;
    },
  });

  function wrap(owner, name, around) {
    if (typeof owner?.[name] !== 'function') return;
    const apply = (original, self, args) => {
      calls++;
      return around((...given) => Reflect.apply(original, self, given), ...args);
    };
    owner[name] = new Proxy(owner[name], { apply });
  }

  const { setTimeout } = globalThis;
  for (const [kind, start, cancel] of [
    ['timer', 'setTimeout', 'clearTimeout'],
    ['timer', 'setInterval', 'clearInterval'],
    ['frame', 'requestAnimationFrame', 'cancelAnimationFrame'],
    ['idle', 'requestIdleCallback', 'cancelIdleCallback'],
  ]) {
    wrap(globalThis, start, (call, ...args) => {
      const [callback, ...rest] = args;
      if (args.length === 0 || (kind !== 'timer' && typeof callback !== 'function')) return call(...args);
      // biome-ignore lint/security/noGlobalEval: a timer's text runs as a script.
      const run = typeof callback === 'function' ? callback : globalThis.eval.bind(null, `${callback}`);
      const wait = { timer: typeof rest[0] === 'number' ? rest[0] : 0, frame: 17, idle: Infinity }[kind];
      let due = performance.now() + wait;
      function finish(...given) {
        lateness = Math.max(lateness, performance.now() - due);
        due = performance.now() + wait;
        if (start !== 'setInterval') waits.delete(kind + id);
        return Reflect.apply(run, this, given);
      }
      const id = call(finish, ...rest);
      waits.add(kind + id);
      return id;
    });
    wrap(globalThis, cancel, (call, ...args) => {
      waits.delete(kind + args[0]);
      return call(...args);
    });
  }

  const waitAsLong = (delay) => {
    const id = setTimeout(() => waits.delete(id), delay);
    waits.add(id);
    return () => waits.delete(id);
  };
  wrap(globalThis.Scheduler?.prototype, 'postTask', (call, ...args) => {
    const { delay, signal } = args[1] ?? {};
    const stopWaiting = waitAsLong(delay);
    signal?.addEventListener?.('abort', stopWaiting);
    return call(...args);
  });
  wrap(AbortSignal, 'timeout', (call, ...args) => {
    const signal = call(...args);
    waitAsLong(args[0]);
    return signal;
  });
  for (const owner of [globalThis, MessagePort.prototype, BroadcastChannel.prototype, Worker.prototype]) {
    wrap(owner, 'postMessage', (call, ...args) => call(...args));
  }

  const blobs = new Map();
  const { createObjectURL } = URL;
  wrap(URL, 'createObjectURL', (call, ...args) => {
    const url = call(...args);
    blobs.set(url, args[0]);
    return url;
  });
  globalThis.Worker = new Proxy(Worker, {
    construct(original, args, target) {
      const blob = blobs.get(args[0]);
      if (blob) args[0] = createObjectURL(new Blob([`(${keepLedger})();`, blob], { type: blob.type }));
      const worker = Reflect.construct(original, args, target);
      workers.add(worker);
      worker.addEventListener('error', () => workers.delete(worker));
      return worker;
    },
  });
  const { terminate } = Worker.prototype;
  Worker.prototype.terminate = function () {
    workers.delete(this);
    Reflect.apply(terminate, this, []);
  };
}

/** Goes in front of the page's first script, and of each worker's. */
export const LEDGER_SCRIPT = `(${keepLedger})();`;

/**
 * Call it before the page loads. What it returns resolves once two looks in a row find that nothing is awaited, and
 * that nothing has happened in between. A busy thread cannot be looked at until it is free.
 * @param {import('playwright-core').Page} page
 * @param {import('playwright-core').CDPSession} cdp
 */
export async function watchForEnd(page, cdp) {
  const requests = new Set();
  let workersStarted = 0;
  const listeners = Object.entries({
    request: (request) => request.url().startsWith('http') && requests.add(request),
    response: (response) => requests.delete(response.request()),
    requestfailed: (request) => requests.delete(request),
    worker: () => workersStarted++,
  });
  for (const [event, listener] of listeners) page.on(event, listener);
  await cdp.send('Page.enable');
  await cdp.send('Page.addScriptToEvaluateOnNewDocument', { source: LEDGER_SCRIPT });
  await cdp.send('Performance.enable');

  async function look() {
    const read = (thread) => thread.evaluate('globalThis[Symbol.for("ledger")]?.()').catch(() => undefined);
    const ledgers = (await Promise.all([page, ...page.workers()].map(read))).filter(Boolean);
    const total = (field) => ledgers.reduce((sum, ledger) => sum + ledger[field], 0);
    const { metrics } = await cdp.send('Performance.getMetrics');
    return {
      isWaiting: total('waits') + requests.size > 0 || total('workers') > workersStarted,
      activity: `${total('calls')} ${metrics.find(({ name }) => name === 'ScriptDuration').value}`,
    };
  }

  return async () => {
    for (let last = await look(); ; ) {
      await sleep(LOOK_EVERY_MS);
      const next = await look();
      if (!last.isWaiting && !next.isWaiting && last.activity === next.activity) break;
      last = next;
    }
    for (const [event, listener] of listeners) page.off(event, listener);
  };
}
