// The two builds under measurement, behind the same functions.

import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';
import { build } from 'esbuild';
import { execute, linesOf, ROOT } from '../support/cli.mjs';

const BUILD = path.resolve(ROOT, process.env.LOOPSCOPE_BUILD ?? 'build');
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.wasm': 'application/wasm',
};

async function outputOf(program, args, input) {
  const { status, stdout, stderr } = await execute(path.join(BUILD, 'native', program), args, { input });
  if (status !== 0) throw new Error(`${program} ended with ${status}: ${stderr}`);
  return stdout;
}

export const native = {
  measure: async (program, repeats) =>
    JSON.parse(await outputOf('bench', [repeats], JSON.stringify(program))),
  plainDuktape: async (code, repeats) =>
    linesOf(await outputOf('plain_duktape', [code, repeats])).map(Number),
};

/**
 * Serves the build folder and keeps what it sent. The pages are cross-origin isolated, which the site does
 * not need, but Chromium's fine clock and its memory measurement do.
 */
export async function serveBuild() {
  const sent = new Map();
  const server = createServer(async (request, response) => {
    const name = new URL(request.url, 'http://127.0.0.1').pathname.replace(/\/$/, '/index.html');
    const body = name === '/index.html' ? '' : await readFile(path.join(BUILD, name)).catch(() => null);
    if (body) sent.set(name, body);
    response.writeHead(body === null ? 404 : 200, {
      'content-type': TYPES[path.extname(name)] ?? 'text/plain',
      'cross-origin-opener-policy': 'same-origin',
      'cross-origin-embedder-policy': 'require-corp',
    });
    response.end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    sent,
    close: () => server.close().closeAllConnections(),
  };
}

/** The functions of in-page.mjs, in a blank page of the server. */
export async function openWasm(browser, { url }) {
  const entryPoints = [path.join(ROOT, 'tests/bench/in-page.mjs')];
  const { outputFiles } = await build({ entryPoints, bundle: true, write: false });
  const page = await browser.newPage();
  await page.goto(url);
  await page.addScriptTag({ content: outputFiles[0].text });
  const call =
    (name) =>
    (...args) =>
      page.evaluate(([method, values]) => bench[method](...values), [name, args]);
  const names = await page.evaluate(() => Object.keys(bench));
  return { ...Object.fromEntries(names.map((name) => [name, call(name)])), close: () => page.close() };
}
