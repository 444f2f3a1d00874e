// The engine's Web Worker. engine/app/wasm_engine/exports.cpp explains each function.

import createEngineModule from '#wasm/engine';
import parse from '../../../engine/compile/js/parser.entry.js';
import type { Packs, Progress, Reply, Request, Start } from '../engine/protocol.ts';
import { instantiate, type WasmModule, withJson, withText } from '../wasm.ts';

declare const self: DedicatedWorkerGlobalScope;
/** Filled in by the build. */
declare const PACKS: string[];

interface EngineModule extends WasmModule {
  _engine_run(program: number): number;
  _engine_reply_size(): number;
  _engine_set_language(language: number, texts: number): void;
  _engine_orders(program: number, usualRun: number): number;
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

const BETWEEN_REPORTS_MS = 100;
let nextReport = 0;

function reportProgress(time: number, workUsed: number): void {
  if (performance.now() < nextReport) return;
  nextReport = performance.now() + BETWEEN_REPORTS_MS;
  self.postMessage({ time, workUsed } satisfies Progress);
}

/** Returns where the answer is. */
function perform(engine: EngineModule, request: Request, program: number): number {
  const { kind, catalogue, prediction, usualRun } = request;
  if (kind === 'run') return engine._engine_run(program);
  withText(engine, catalogue.language, (tag) =>
    withJson(engine, catalogue.texts, (texts) => engine._engine_set_language(tag, texts)),
  );
  if (kind === 'orders') return withJson(engine, usualRun, (usual) => engine._engine_orders(program, usual));
  return withJson(engine, prediction, (lines) => engine._engine_grade(program, lines));
}

async function answer(starting: Promise<EngineModule>, request: Request): Promise<void> {
  try {
    const engine = await starting;
    const start = withJson(engine, request.program, (program) => perform(engine, request, program));
    const result = engine.HEAPU8.slice(start, start + engine._engine_reply_size());
    const reply: Reply = { result, heapBytes: engine.HEAPU8.length };
    self.postMessage(reply, [result.buffer]);
  } catch (error) {
    self.postMessage({ failure: String(error) } satisfies Reply);
  }
}

self.onmessage = ({ data: { code, packs } }: MessageEvent<Start>) => {
  const settings = { parse, reportProgress, readPack: (name: string) => readPack(packs, name) };
  const starting = instantiate<EngineModule>(createEngineModule, code, settings);
  self.onmessage = ({ data }: MessageEvent<Request>) => answer(starting, data);
};
