// Where the application's other files come from: a server, or the exported page itself.

import type { Packs } from './engine/protocol.ts';
import { Problem } from './words.ts';

export interface Assets {
  /** The folder that serves the site. An exported page has none. */
  base: URL | null;
  packs: Packs;
  wasm(name: 'engine' | 'viewer'): Promise<WebAssembly.Module>;
  text(path: string): Promise<string>;
  startWorker(): Worker;
  /** The page that stands alone, holding this JSON as its program. */
  exportedPage(json: string): Promise<string>;
}

export async function fetchOk(url: URL): Promise<Response> {
  const response = await fetch(url).catch(() => null);
  if (response?.ok) return response;
  throw new Problem(response ? 'problem.status' : 'problem.unreachable', {
    url: url.href,
    status: response?.status ?? 0,
  });
}

export async function fetchText(url: URL): Promise<string> {
  const bytes = await (await fetchOk(url)).arrayBuffer();
  return decodeText(bytes, url.href);
}

export function decodeText(bytes: ArrayBuffer, name: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Problem('problem.encoding', { name });
  }
}

export function scriptUrl(source: string): string {
  return URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
}

export function hostedAssets(base: URL): Assets {
  const worker = new URL('worker.js', base);
  // A worker must start from the page's own origin, but may then import from another.
  const workerUrl = worker.origin === origin ? worker : scriptUrl(`importScripts(${JSON.stringify(worker)})`);
  return {
    base,
    packs: { folder: new URL('packs/', base).href },
    // Not compileStreaming, which needs a server that knows the type of a .wasm file.
    wasm: async (name) =>
      WebAssembly.compile(await (await fetchOk(new URL(`${name}.wasm`, base))).arrayBuffer()),
    text: (path) => fetchText(new URL(path, base)),
    startWorker: () => new Worker(workerUrl),
    // It fills the one gap in export.html, as `loopscope export` does.
    exportedPage: async (json) =>
      (await fetchText(new URL('export.html', base))).replace(/"__LOOPSCOPE_[A-Z]+__"/, () => json),
  };
}
