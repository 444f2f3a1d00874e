import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { runBatch } from '../compile/batch.mjs';
import { generate } from './generate.mjs';

/** Node's V8 and Chromium's differ on throwing into a sync iterator, so such a program runs under our Node. */
const programOf = (code) => ({
  code: code.includes('.throw(')
    ? `// host: node\n${code}\nprocess.on('unhandledRejection', () => {});`
    : code,
});

/** Runs the programs of `count` seeds here and in V8, and describes each difference. */
export async function findDifferences(firstSeed, count) {
  const codes = Array.from({ length: count }, (_, index) => generate(firstSeed + index));
  const [expected] = await once(
    new Worker(new URL('reference.mjs', import.meta.url), { workerData: codes }),
    'message',
  );
  const results = await runBatch(codes.map(programOf));
  return results.flatMap(({ output, message }, index) => {
    const [wanted, got] = [expected[index], output].map((lines) => [...lines, '<end>']);
    const line = wanted.findIndex((text, at) => text !== got[at]);
    if (line < 0) return [];
    return [
      `seed ${firstSeed + index}, line ${line + 1}: "${got[line]}" should be "${wanted[line]}" ${message}`,
    ];
  });
}
