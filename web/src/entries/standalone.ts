// The script of an exported page, which holds every file that it needs.

import { App } from '../app.ts';
import { type Assets, scriptUrl } from '../assets.ts';
import { defineElement } from '../element.ts';
import { readProgram } from '../program/program.ts';
import { fromBase64, type Schedule } from '../program/share-link.ts';
import { startServices } from '../services.ts';
import { ownPage } from '../site/whole-page.ts';

function readBlock<Value>(id: string): Value {
  return JSON.parse(document.getElementById(id)?.textContent ?? '');
}

const files = readBlock<Record<string, string>>('files');

function unpack(path: string): Response {
  const packed = new Blob([fromBase64(files[path] ?? '')]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream('gzip')));
}

async function inlineAssets(): Promise<Assets> {
  const workerUrl = scriptUrl(await unpack('worker.js').text());
  return {
    base: null,
    packs: { texts: await unpack('packs.json').json() },
    wasm: async (name) => WebAssembly.compile(await unpack(`${name}.wasm`).arrayBuffer()),
    text: (path) => unpack(path).text(),
    startWorker: () => new Worker(workerUrl),
  };
}

const services = inlineAssets().then(startServices);

defineElement(async (host, root) => {
  const app = new App(host, root, await services);
  ownPage(app);
  app.findProgram = async () => {
    const exported = readBlock<{ lesson?: string; step?: number } & Partial<Schedule>>('program');
    const lesson = exported.lesson ? app.services.lessons.parse(exported.lesson, 'lesson') : undefined;
    const { step, choices, taskLimit } = exported;
    return { program: readProgram(exported), lesson, step, choices, taskLimit };
  };
  return app;
});
