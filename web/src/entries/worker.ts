// The engine's Web Worker. engine/app/wasm_engine.cpp explains each function.

import createEngineModule from '#wasm/engine';
import parse from '../../../engine/compile/js/parser.entry.js';
import type { Packs, Reply, Request, Results, Start } from '../engine/protocol.ts';
import { instantiate, readJson, type WasmModule, withText } from '../wasm.ts';

declare const self: DedicatedWorkerGlobalScope;
/** Filled in by the build. */
declare const PACKS: string[];

interface EngineModule extends WasmModule {
  _engine_run(program: number): number;
  _engine_reply_size(): number;
  _engine_set_language(language: number, texts: number): void;
  _engine_orders_begin(program: number, maxRuns: number): void;
  _engine_orders_advance(): number;
  _engine_grade(program: number, prediction: number): number;
}

/** The engine asks in the middle of a run, and cannot wait for a promise. */
function readPack(packs: Packs, name: string): string | undefined {
  if ('texts' in packs) return packs.texts[name];
  if (!PACKS.includes(name)) return undefined;
  const request = new XMLHttpRequest();
  request.open('GET', new URL(name, packs.folder), false);
  request.send();
  if (request.status !== 200) throw new Error(`${name}: the server answered ${request.status}`);
  return request.responseText;
}

/** The engine's texts are UTF-8, which has no half of a surrogate pair. Such a half is all that JSON escapes so. */
function toJson(value: unknown): string {
  return JSON.stringify(value).replace(/\\\\|\\ud[89a-f]../g, (escaped) =>
    escaped === '\\\\' ? escaped : '\uFFFD',
  );
}

function perform(engine: EngineModule, request: Request, program: number): Results[Request['kind']] {
  if (request.kind === 'run') {
    const trace = engine._engine_run(program);
    return engine.HEAPU8.slice(trace, trace + engine._engine_reply_size());
  }
  const { language, texts } = request.catalogue;
  withText(engine, language, (tag) =>
    withText(engine, JSON.stringify(texts), (json) => engine._engine_set_language(tag, json)),
  );
  if (request.kind === 'grade') {
    return readJson(
      engine,
      withText(engine, JSON.stringify(request.prediction), (lines) => engine._engine_grade(program, lines)),
    );
  }
  engine._engine_orders_begin(program, 0);
  let orders = 0;
  while (!orders) orders = engine._engine_orders_advance();
  return readJson(engine, orders);
}

async function answer(starting: Promise<EngineModule>, request: Request): Promise<void> {
  try {
    const engine = await starting;
    const result = withText(engine, toJson(request.program), (program) => perform(engine, request, program));
    const reply: Reply = { result, heapBytes: engine.HEAPU8.length };
    self.postMessage(reply, result instanceof Uint8Array ? [result.buffer] : []);
  } catch (error) {
    self.postMessage({ failure: String(error) } satisfies Reply);
  }
}

self.onmessage = ({ data: { code, packs } }: MessageEvent<Start>) => {
  const settings = { parse, readPack: (name: string) => readPack(packs, name) };
  const starting = instantiate<EngineModule>(createEngineModule, code, settings);
  self.onmessage = ({ data }: MessageEvent<Request>) => answer(starting, data);
};
