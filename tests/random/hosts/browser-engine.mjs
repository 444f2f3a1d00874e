// Runs many programs in one Chromium. A navigation costs far more than a program, so they take turns in a page that
// is loaded and idle, each as the body of a function. They say nothing about the order of events while a page loads.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { launchChromium } from '../../support/chromium.mjs';
import { LEDGER_SCRIPT } from '../../support/real/ending.mjs';
import { programFrom } from '../../support/real/program.mjs';

const TABS = 3;
/** Of a relative URL in the simulation. */
const LATENCY_MS = 25;
const WAY_TO_THE_SERVER_MS = 4;
const MOST_LATENESS_MS = 12;
const PATIENCE_MS = 300;
const MOST_ATTEMPTS = 4;

/** What `start` cannot tidy up, so that the page has to be loaded again. */
const LEAVES_TRACES = /BroadcastChannel/;
/** What has no entry in the ledger, and how long it may take to show. */
const QUIET_MS = [
  [/BroadcastChannel/, 80],
  [/disabled|^\/\/ click/, 50],
  [/fetch|XMLHttpRequest/, 30],
  [/^/, 12],
];

/** Runs in the page, when it loads. */
function countRequests() {
  for (const [owner, name] of [
    [window, 'fetch'],
    [XMLHttpRequest.prototype, 'send'],
  ]) {
    const original = owner[name];
    owner[name] = function (...args) {
      globalThis.current.requests++;
      return original.apply(this, args);
    };
  }
}

/** Runs in the page. It resolves once the program's script has run. */
async function start({ code, html }) {
  globalThis.current?.listening.abort();
  const current = { lines: [], requests: 0, listening: new AbortController() };
  globalThis.current = current;
  for (const target of [window, document]) {
    target.addEventListener = (type, listener, options) => {
      const given = typeof options === 'object' ? options : { capture: options };
      const signal = AbortSignal.any([current.listening.signal, given.signal].filter(Boolean));
      EventTarget.prototype.addEventListener.call(target, type, listener, { ...given, signal });
    };
  }
  if (location.hash) history.replaceState(null, '', '/');
  performance.clearResourceTimings();
  if (html || document.body.firstChild) {
    document.body.innerHTML = html;
    await new Promise(requestAnimationFrame);
  }
  const program = new Function('console', code);
  // The script may start at any moment between two frames.
  await new Promise((resolve) => setTimeout(resolve, (html ? 34 : 8) + Math.random() * 17));
  // From a timer, the program's own timers would count as nested.
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = () => {
      globalThis[Symbol.for('ledger')]();
      program({ log: (...values) => current.lines.push(`${values.map(String).join(' ')}\n`) });
      resolve();
    };
    port2.postMessage(0);
  });
  port1.close();
}

/** Runs in the page. */
async function finish({ quietMs, latencyMs, patienceMs }) {
  const { current } = globalThis;
  const answered = () => performance.getEntriesByType('resource');
  let worst = 0;
  let lastNews = performance.now();
  function isWaiting() {
    const { waits, lateness } = globalThis[Symbol.for('ledger')]();
    worst = Math.max(worst, lateness);
    const isStuck = performance.now() - lastNews > patienceMs;
    // After a click, Chromium may start no idle period until it has had a frame.
    if (isStuck && waits > 0) requestAnimationFrame(() => {});
    // An aborted request may leave no entry.
    return waits > 0 || (current.requests > answered().length && !isStuck);
  }
  for (let seen = -1, wasWaiting = true; wasWaiting || seen !== current.lines.length; ) {
    if (seen !== current.lines.length) lastNews = performance.now();
    seen = current.lines.length;
    wasWaiting = isWaiting();
    await new Promise((resolve) => setTimeout(resolve, wasWaiting ? 20 : quietMs));
    wasWaiting = isWaiting() || wasWaiting;
  }
  const delays = answered().map(({ duration }) => duration - latencyMs);
  return { output: current.lines.join(''), lateness: Math.max(worst, ...delays) };
}

async function clickOn(page, selector) {
  const { x, y } = await page.evaluate(
    (target) => document.querySelector(target).getBoundingClientRect().toJSON(),
    selector,
  );
  await page.mouse.click(x + 3, y + 3);
}

async function runOnce(page, { code, html = '' }) {
  await page.evaluate(start, { code, html });
  for (const { place } of programFrom({ code }).inputs) await clickOn(page, place);
  const [, quietMs] = QUIET_MS.find(([pattern]) => pattern.test(code));
  const { output, lateness } = await page.evaluate(finish, {
    quietMs,
    latencyMs: LATENCY_MS,
    patienceMs: PATIENCE_MS,
  });
  if (LEAVES_TRACES.test(code)) await page.reload();
  const blocked = [...code.matchAll(/block\((\d+)\)/g)].reduce((sum, [, ms]) => sum + Number(ms), 0);
  return { output, lateness: lateness - blocked };
}

/**
 * The orders are those of a responsive host, so a run in which something came late is made again.
 * On a machine that stays busy, the most punctual run counts.
 */
async function runUnstarved(page, program) {
  let best = { output: '', lateness: Infinity };
  for (let attempt = 0; attempt < MOST_ATTEMPTS && best.lateness > MOST_LATENESS_MS; attempt++) {
    const run = await runOnce(page, program);
    if (run.lateness < best.lateness) best = run;
  }
  return best.output;
}

/** @returns {Promise<import('./compare.mjs').Engine>} */
export async function openEngine() {
  let files = {};
  const server = createServer((request, response) => {
    if (request.url === '/')
      return response
        .setHeader('content-type', 'text/html')
        .end(
          `<!doctype html><link rel=icon href=data:,><script>${LEDGER_SCRIPT}(${countRequests})()</script><body>`,
        );
    const body = files[request.url.slice(1)];
    response.writeHead(body === undefined ? 404 : 200, { 'cache-control': 'no-store' });
    setTimeout(() => response.end(body ?? 'Not Found'), LATENCY_MS - WAY_TO_THE_SERVER_MS);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const browser = await launchChromium('--disable-gpu');
  const pages = [];
  while (pages.length < TABS) {
    pages.push(await browser.newPage({ viewport: { width: 400, height: 300 } }));
    await pages.at(-1).goto(`http://127.0.0.1:${server.address().port}/`);
  }

  return {
    async run(program, count) {
      files = program.files ?? {};
      const outputs = [];
      let started = 0;
      const drain = async (page) => {
        while (started++ < count) outputs.push(await runUnstarved(page, program));
      };
      await Promise.all(pages.map(drain));
      return outputs;
    },
    async close() {
      await browser.close();
      server.close().closeAllConnections();
    },
  };
}
