// Runs small scripts in real Chromium, all at once: each has a frame of its own in one page.

import { launchChromium } from '../chromium.mjs';
import { LEDGER_SCRIPT } from './ending.mjs';

/** Runs in the page. It resolves to what each script printed, once none has a timer left. */
async function runInFrames({ scripts, ledger }) {
  // Making a frame takes long enough to delay another's timers, so all are made before any script starts.
  const runs = scripts.map((code) => {
    const view = document.body.appendChild(document.createElement('iframe')).contentWindow;
    const lines = [];
    view.console.log = (...values) => lines.push(values.join(' '));
    view.onerror = (message) => lines.push(message);
    view.onunhandledrejection = ({ reason }) => lines.push(`Unhandled ${reason}`);
    view.eval(ledger);
    return { view, code, lines };
  });
  for (const { view, code } of runs) {
    // In a task of its own, and not a timer's, in which its timers would count as nested.
    await new Promise((resolve) => {
      view.onmessage = () => {
        resolve();
        view.document.body.append(Object.assign(view.document.createElement('script'), { text: code }));
      };
      view.postMessage(0, '*');
    });
  }
  do await new Promise((resolve) => setTimeout(resolve, 50));
  while (runs.some(({ view }) => view[Symbol.for('ledger')]().waits > 0));
  document.body.replaceChildren();
  return runs.map(({ lines }) => lines);
}

export async function openSideBySide() {
  const browser = await launchChromium('--disable-gpu');
  const page = await browser.newPage();
  return {
    /** @param {string[]} scripts @returns {Promise<string[][]>} */
    run: (scripts) => page.evaluate(runInFrames, { scripts, ledger: LEDGER_SCRIPT }),
    close: () => browser.close(),
  };
}
