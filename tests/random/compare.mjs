import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { runBatch } from '../compile/batch.mjs';
import { generate } from './generate.mjs';

/** Before Node 24, V8 does not close a sync iterator into which an async generator's `yield*` throws. */
const needsNewerV8 = (code) =>
  Number.parseInt(process.versions.node, 10) < 24 &&
  [/\.throw\(/, /async function\*/, /yield\*/].every((part) => part.test(code));

export async function outputsInV8(codes) {
  const reference = new Worker(new URL('reference.mjs', import.meta.url), { workerData: codes });
  const [outputs] = await once(reference, 'message');
  return outputs;
}

/** Undefined if there is none. */
export function differenceInOutput(seed, { output, message }, expected) {
  const [wanted, got] = [expected, output].map((lines) => [...lines, '<end>']);
  const line = wanted.findIndex((text, at) => text !== got[at]);
  if (line < 0) return undefined;
  return `seed ${seed}, line ${line + 1}: "${got[line]}" should be "${wanted[line]}" ${message}`;
}

/** Runs the programs of `count` seeds here and in V8, and describes each difference. */
export async function findDifferences(firstSeed, count) {
  const codes = Array.from({ length: count }, (_, index) => generate(firstSeed + index));
  const expected = await outputsInV8(codes);
  const results = await runBatch(codes.map((code) => ({ code })));
  return results.flatMap((result, index) =>
    needsNewerV8(codes[index]) ? [] : (differenceInOutput(firstSeed + index, result, expected[index]) ?? []),
  );
}
