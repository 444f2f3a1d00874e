// tutor.wasm, in the worker. engine/app/wasm_tutor/exports.cpp is the other side.

import createTutorModule from '#wasm/tutor';
import { instantiate, type WasmModule, withJson, withText } from '../wasm.ts';
import type { Request } from './protocol.ts';

/** From a program's JSON to the bytes of its trace. */
type Simulate = (program: string) => Uint8Array;

interface TutorModule extends WasmModule {
  simulate: Simulate;
  _tutor_serve(service: number, program: number, request: number, language: number, texts: number): number;
  _tutor_index_lessons(request: number): number;
  _tutor_find_lessons(request: number): number;
}

export interface Tutor {
  serve(request: Request, simulate: Simulate): Uint8Array;
  heapBytes(): number;
}

/** Returns where the reply is. */
function consult(tutor: TutorModule, { kind, program, question, catalogue }: Request): number {
  if (kind === 'indexLessons') return withJson(tutor, question, tutor._tutor_index_lessons);
  if (kind === 'findLessons') return withJson(tutor, question, tutor._tutor_find_lessons);
  return withText(tutor, kind, (service) =>
    withJson(tutor, program, (subject) =>
      withJson(tutor, question, (request) =>
        withText(tutor, catalogue.language, (language) =>
          withJson(tutor, catalogue.texts, (texts) =>
            tutor._tutor_serve(service, subject, request, language, texts),
          ),
        ),
      ),
    ),
  );
}

export async function startTutor(code: WebAssembly.Module): Promise<Tutor> {
  const tutor = await instantiate<TutorModule>(createTutorModule, code, {});
  return {
    serve(request, simulate) {
      tutor.simulate = simulate;
      const reply = consult(tutor, request);
      return tutor.HEAPU8.slice(reply, tutor.HEAPU8.indexOf(0, reply));
    },
    heapBytes: () => tutor.HEAPU8.length,
  };
}
