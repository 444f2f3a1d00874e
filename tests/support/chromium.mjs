// Starts the system's Chromium: $CHROMIUM, or else the one on PATH.

import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium } from 'playwright-core';

const QUIET = [
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** The first of `names` that is a path to a program, or the name of one on PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const found = names
    .flatMap((name) =>
      name === path.basename(name) ? folders.map((folder) => path.join(folder, name)) : name,
    )
    .find(existsSync);
  if (!found) throw new Error(`${names[0]} was not found`);
  return found;
}

const BROWSERS = ['chromium', 'chromium-browser'];

function launch(usual, flags) {
  const names = process.env.CHROMIUM ? [process.env.CHROMIUM] : usual;
  return chromium.launch({ executablePath: findProgram(...names), args: [...QUIET, ...flags] });
}

export const launchChromium = (...flags) => launch(BROWSERS, flags);

/** The same engine without the browser's own windows, which are half the cost of opening a page. */
export const launchHeadlessShell = () => launch(['chromium-headless-shell', ...BROWSERS], []);
