// The fast path must change nothing: not what is printed, no step and no time.

import { runBatch } from '../compile/batch.mjs';
import { differenceInOutput, outputsInV8 } from './compare.mjs';
import { generateHot } from './generate-hot.mjs';

/** Every fourth has breakpoints, whose stops have to be counted too. */
export function hotProgram(seed) {
  const lines = seed % 4 === 0 ? [8 + (seed % 3), 14 + (seed % 23)] : [];
  return { code: generateHot(seed), breakpoints: lines.map((line) => ({ file: 'main.js', line })) };
}

/** Whether a trace from the wasm build records the same as the native run that `runBatch` has reported. */
export function isSameTrace(bytes, { digest, digestedBytes }) {
  const recorded = bytes.subarray(-digestedBytes);
  return recorded.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0 === digest;
}

/**
 * Runs the programs of `count` seeds with the fast path, without it and in V8. `spedUp` counts those whose work
 * it has at least halved.
 */
export async function compareHot(firstSeed, count) {
  const programs = Array.from({ length: count }, (_, index) => hotProgram(firstSeed + index));
  const [fast, slow, expected] = await Promise.all([
    runBatch(programs),
    runBatch(programs.map((program) => ({ ...program, withoutFastPath: true }))),
    outputsInV8(programs.map(({ code }) => code)),
  ]);
  const differences = fast.flatMap((result, index) => {
    const inOutput = differenceInOutput(firstSeed + index, result, expected[index]);
    // Without the fast path, the work may run out.
    const isSame = result.digest === slow[index].digest || slow[index].workUsed === 1;
    return inOutput ?? (isSame ? [] : `seed ${firstSeed + index}: the trace differs without the fast path`);
  });
  const spedUp = fast.filter(({ workUsed }, index) => workUsed < slow[index].workUsed / 2).length;
  return { differences, spedUp };
}
