// Runs programs in real Chromium. It reports nothing for a console.log() without arguments.

import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium } from '../chromium.mjs';
import { LEDGER_SCRIPT, watchForEnd } from './ending.mjs';
import { Hand } from './hand.mjs';
import { serve } from './site.mjs';

/**
 * @typedef {import('playwright-core').Page} Page
 * @typedef {import('./program.mjs').Program} Program
 * @typedef {import('./program.mjs').Run} Run
 */

const VIEWPORT = { width: 400, height: 300 };
const STAGGER_MS = 100; // Runs overlap, but do not all start at the same moment.
const LAGGING_MS = 5000;
const HUNG_MS = 60_000;
// A program may name any host, and must reach none but the one that serves it.
const ONLY_OWN_SERVER = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';

const stackOf = (trace) =>
  (trace?.callFrames ?? [])
    .map((frame) => `${frame.functionName}:${frame.lineNumber + 1}`)
    .reverse()
    .join(' > ');

/**
 * @param {Page} page
 * @param {Program} program
 * @param {(run: Run) => Promise<void>} [untilOver] Without it, the run keeps a ledger and finds its own end.
 * @returns {Promise<Run>}
 */
async function runInTab(page, program, untilOver) {
  let start = 0;
  const site = await serve(program, {
    onScriptSent: () => (start ||= performance.now()),
    beforeWorkers: untilOver ? '' : LEDGER_SCRIPT,
  });
  const cdp = await page.context().newCDPSession(page);
  const watchdog = setTimeout(() => page.close(), HUNG_MS);
  try {
    /** @type {Run} */
    const run = { stdout: '', uncaught: [], stacks: [] };
    let loggedObject = false;
    // Whatever is reported before this script is sent belongs to the tab's previous program.
    cdp.on('Runtime.consoleAPICalled', ({ type, args, stackTrace }) => {
      if (!start || type !== 'log') return;
      run.stacks.push(stackOf(stackTrace));
      loggedObject ||= args.some((arg) => arg.objectId && arg.type !== 'symbol');
      run.stdout += `${args.map((arg) => arg.description ?? String(arg.value)).join(' ')}\n`;
    });
    cdp.on('Runtime.exceptionThrown', ({ exceptionDetails: { exception, text } }) => {
      if (start) run.uncaught.push(String(exception?.description ?? exception?.value ?? text).split('\n')[0]);
    });
    await page.setViewportSize(VIEWPORT); // The tab's previous program may have resized it.
    const hand = new Hand(page, cdp);
    await hand.study(program);
    const waitForEnd = untilOver ?? (await watchForEnd(page, cdp));
    await cdp.send('Runtime.enable');
    await page.goto(site.url, { waitUntil: 'domcontentloaded' });
    await hand.perform(program.inputs, start);
    await waitForEnd(run);
    await cdp.send('Runtime.evaluate', { expression: '0' }); // Lets lines still in transit arrive.
    if (loggedObject) throw new Error('logged a value that is not a primitive');
    return { ...run };
  } catch (error) {
    throw page.isClosed() ? new Error('did not end by itself') : error;
  } finally {
    clearTimeout(watchdog);
    await cdp.detach().catch(() => {});
    site.close();
  }
}

/** Waits until a run has logged that often. One that stays short for long is over too, and differs. */
async function untilLogged(run, count) {
  for (let seen = -1, deadline = Infinity; run.stacks.length < count && performance.now() < deadline; ) {
    if (run.stacks.length > seen) deadline = performance.now() + LAGGING_MS;
    seen = run.stacks.length;
    await sleep(20);
  }
}

export async function openChromium() {
  const browser = await launchChromium('--disable-gpu', ONLY_OWN_SERVER);
  /** @type {Page[]} Opening a tab is slow, so tabs are reused; each run gets a new document and port. */
  const tabs = [];

  async function openTabs(count) {
    for (let index = 0; index < count; index++) {
      if (!tabs[index] || tabs[index].isClosed()) tabs[index] = await browser.newPage({ viewport: VIEWPORT });
    }
    return tabs.slice(0, count);
  }

  return {
    /** One run, with a ledger. For a program that does not look at the APIs themselves. */
    runWatched: async (program) => runInTab((await openTabs(1))[0], program),

    /** Runs that nothing has touched. A further one keeps the ledger, and tells them how much there is to wait for. */
    async runTogether(program, count) {
      const [watchedTab, ...others] = await openTabs(count + 1);
      const watched = runInTab(watchedTab, program);
      const untilOver = async (run) => untilLogged(run, (await watched).stacks.length);
      const runs = others.map(async (tab, index) => {
        await sleep((index + 1) * STAGGER_MS);
        return runInTab(tab, program, async (run) => {
          await untilOver(run);
          await sleep(STAGGER_MS); // A line too many would show by now.
        });
      });
      await Promise.allSettled([watched, ...runs]);
      return Promise.all(runs);
    },

    close: () => browser.close().catch(() => {}),
  };
}
