// The script of an exported page, which holds every file that it needs.

import { App } from '../app.ts';
import { type Assets, scriptUrl } from '../assets.ts';
import { READER_OPTIONS } from '../attributes.ts';
import { defineElement } from '../element.ts';
import { wholePagePosition } from '../storage/embed-position.ts';
import { fromBase64 } from '../program/share-link.ts';
import { startServices } from '../services.ts';
import { readExported, readExportedOptions, readExportedPacks } from '../share/exported.ts';
import { ownPage } from '../site/whole-page.ts';

function readBlock(id: string): string {
  return document.getElementById(id)?.textContent ?? '';
}

const files: Record<string, string> = JSON.parse(readBlock('files'));

/** All that the element shows is in its shadow root. The title, language and theme are set anew on opening. */
async function copyOfPage(json: string): Promise<string> {
  const copy = document.documentElement.cloneNode(true) as HTMLElement;
  copy.querySelector('#program')?.replaceChildren(json);
  return `<!doctype html>\n${copy.outerHTML}\n`;
}

function unpack(path: string): Response {
  const packed = new Blob([fromBase64(files[path] ?? '')]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream('gzip')));
}

async function inlineAssets(): Promise<Assets> {
  const { 'typescript.js': typeScriptParser, ...texts } = await unpack('packs.json').json();
  // A worker of a page on disk has no address from which to import it later.
  const workerUrl = scriptUrl(`${typeScriptParser}\n${await unpack('worker.js').text()}`);
  const libraries = readExportedPacks(readBlock('program'));
  return {
    base: null,
    packs: {
      texts: { ...texts, ...libraries },
      modules: {
        'engine-threads': await unpack('engine-threads.wasm').blob(),
        tutor: await unpack('tutor.wasm').blob(),
      },
    },
    wasm: async (name) => WebAssembly.compile(await unpack(`${name}.wasm`).arrayBuffer()),
    text: async (path) => libraries[path.replace('packs/', '')] ?? unpack(path).text(),
    startWorker: () => new Worker(workerUrl),
    exportedPage: copyOfPage,
  };
}

const services = inlineAssets().then(startServices);

defineElement(async (host, root) => {
  const options = readExportedOptions(readBlock('program'));
  for (const name of READER_OPTIONS) host.toggleAttribute(name, options.includes(name));
  const app = new App(host, root, await services);
  ownPage(app);
  app.findProgram = async () =>
    app.edits.resume(readExported(readBlock('program'), app.services.lessons), wholePagePosition());
  return app;
});
