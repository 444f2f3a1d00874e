// The engine's Web Worker. engine/app/wasm_engine/exports.cpp explains each function.

import createEngineModule from '#wasm/engine';
import parseJavaScript from '../../../engine/compile/js/parser.entry.js';
import {
  isForTutor,
  type LateModule,
  type Packs,
  type Progress,
  type Reply,
  type Request,
  type Start,
} from '../engine/protocol.ts';
import { startTutor, type Tutor } from '../engine/tutor.ts';
import { instantiate, type WasmModule, withJson, withText } from '../wasm.ts';

type Parse = (source: string, goal: Parameters<typeof parseJavaScript>[1], settings: string) => string;

/** See entries/typescript.ts. An exported page puts that in front of this script. */
declare const self: DedicatedWorkerGlobalScope & { parseTypeScript?: Parse };
/** Filled in by the build. */
declare const PACKS: string[];

interface EngineModule extends WasmModule {
  _engine_run(program: number): number;
  _engine_reply_size(): number;
  _engine_take_need_for_fibers(): boolean;
  _engine_set_language(language: number, texts: number): void;
  _engine_orders(program: number, usualRun: number): number;
  _engine_memory(program: number, question: number): number;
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

/** As a script, since a page's policy may forbid `eval`. */
function loadTypeScriptParser(packs: Packs): Parse {
  if (!self.parseTypeScript && 'folder' in packs) importScripts(new URL('typescript.js', packs.folder));
  if (!self.parseTypeScript) throw new Error('typescript.js did not load');
  return self.parseTypeScript;
}

async function compile(packs: Packs, name: LateModule): Promise<WebAssembly.Module> {
  if ('modules' in packs) return WebAssembly.compile(await packs.modules[name].arrayBuffer());
  const response = await fetch(new URL(`../${name}.wasm`, packs.folder));
  if (!response.ok) throw new Error(`${name}.wasm: the server answered ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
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
  const { kind, catalogue, usualRun, question } = request;
  if (kind === 'run') return engine._engine_run(program);
  if (kind === 'memory') return withJson(engine, question, (marks) => engine._engine_memory(program, marks));
  withText(engine, catalogue.language, (tag) =>
    withJson(engine, catalogue.texts, (texts) => engine._engine_set_language(tag, texts)),
  );
  return withJson(engine, usualRun, (usual) => engine._engine_orders(program, usual));
}

function bytesAt(engine: EngineModule, start: number): Uint8Array {
  return engine.HEAPU8.subarray(start, start + engine._engine_reply_size());
}

function replyOf(engine: EngineModule, request: Request, tutor?: Tutor): Reply & { result: Uint8Array } {
  const simulate = (program: string): Uint8Array => {
    const start = withText(engine, program, engine._engine_run);
    // A long series of short runs has not hung either.
    reportProgress(0, 0);
    return bytesAt(engine, start);
  };
  const result = tutor
    ? tutor.serve(request, simulate)
    : bytesAt(
        engine,
        withJson(engine, request.program, (program) => perform(engine, request, program)),
      ).slice();
  return { result, heapBytes: Math.max(engine.HEAPU8.length, tutor?.heapBytes() ?? 0) };
}

self.onmessage = ({ data: { code, packs } }: MessageEvent<Start>) => {
  const parse: Parse = (source, goal, options) =>
    options === '' ? parseJavaScript(source, goal) : loadTypeScriptParser(packs)(source, goal, options);
  const settings = { parse, reportProgress, readPack: (name: string) => readPack(packs, name) };
  const start = (module: WebAssembly.Module): Promise<EngineModule> =>
    instantiate<EngineModule>(createEngineModule, module, settings);
  const plain = start(code);
  // Larger and slower, so it is only for a run that has had to suspend one thread for another.
  let withFibers: Promise<EngineModule> | undefined;
  let loadedTutor: Promise<Tutor> | undefined;
  const tutorFor = ({ kind }: Request): Promise<Tutor> | undefined => {
    if (!isForTutor(kind)) return undefined;
    loadedTutor ??= compile(packs, 'tutor').then(startTutor);
    return loadedTutor;
  };

  self.onmessage = async ({ data: request }: MessageEvent<Request>) => {
    try {
      const [engine, tutor] = await Promise.all([plain, tutorFor(request)]);
      let reply = replyOf(engine, request, tutor);
      if (engine._engine_take_need_for_fibers()) {
        withFibers ??= compile(packs, 'engine-threads').then(start);
        reply = replyOf(await withFibers, request, tutor);
      }
      self.postMessage(reply, [reply.result.buffer]);
    } catch (error) {
      self.postMessage({ failure: String(error) } satisfies Reply);
    }
  };
};
