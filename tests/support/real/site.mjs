// Serves a program's page, script and files on a free loopback port.

import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';
import { readPlace } from './acts.mjs';
import { ScriptedNetwork } from './network.mjs';

const CONTENT_TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.json': 'application/json',
};

/**
 * @param {import('./program.mjs').Program} program
 * @param {string} ending What follows its markup.
 */
export function documentOf({ html, inputs }, ending) {
  // The padding leaves every element a spot to click that its children do not cover. It would spoil any other pointing.
  const pointing = inputs.filter(({ kind }) => kind !== 'key');
  const onlyClicks = pointing.every(({ kind, place }) => kind === 'click' && !readPlace(place).offset);
  const padding = pointing.length > 0 && onlyClicks ? '<style>body * { padding: 8px }</style>' : '';
  return `<!doctype html><html><head><link rel="icon" href="data:,">
${padding}</head><body>${html}${ending}</body></html>`;
}

/**
 * @param {import('./program.mjs').Program} program
 * @param {{ onScriptSent(): void, beforeWorkers: string }} options `beforeWorkers` goes in front of their scripts.
 */
export async function serve(program, { onScriptSent, beforeWorkers }) {
  const script = `/${program.name}`;
  const page = documentOf(
    program,
    `<script${program.isModule ? ' type="module"' : ''} src="${script}"></script>`,
  );

  const network = new ScriptedNetwork(program.source);
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? '/', 'http://127.0.0.1');
    const send = (status, extension, body) => {
      response.statusCode = status;
      response.setHeader('content-type', `${CONTENT_TYPES[extension] ?? 'text/plain'}; charset=utf-8`);
      response.setHeader('cache-control', 'no-store');
      // SharedArrayBuffer exists only in a cross-origin isolated page.
      response.setHeader('cross-origin-opener-policy', 'same-origin');
      response.setHeader('cross-origin-embedder-policy', 'require-corp');
      const isWorker = request.headers['sec-fetch-dest'] === 'worker';
      return network.respond(request, response, Buffer.from(isWorker ? beforeWorkers + body : body));
    };
    if (pathname === '/') return send(200, '.html', page);
    if (pathname === script) {
      onScriptSent();
      network.start();
      return send(200, '.js', program.source);
    }
    const body = program.folder && (await readFile(path.join(program.folder, pathname)).catch(() => null));
    return body ? send(200, path.extname(pathname), body) : send(404, '.txt', 'Not Found');
  });
  server.on('upgrade', (request, socket) => network.upgrade(request, socket));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}/`;
  function close() {
    network.stop();
    server.close().closeAllConnections();
  }
  return { url, close };
}
