// Runs a checkout of tc39/test262, and prints how much of each folder passes.
//
//   node run.mjs CHECKOUT [PATH under test/]... [--every N] [--failures]
//
// A test passes only if it passes in each of its modes, sloppy and strict. --every takes a sample.

import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { runBatch } from '../compile/batch.mjs';
import { mapInParallel } from '../support/cli.mjs';
import { problemOf, programsOf, readTest } from './test-file.mjs';

const FOLDERS = [
  'language/statements',
  'language/expressions',
  'built-ins/Atomics',
  'built-ins/BigInt',
  'built-ins/Promise',
  'built-ins/SharedArrayBuffer',
];
const REQUIRED_PERCENT = 95;
const TESTS_PER_BATCH = 100;

/** The features that are left out, by test262's names for them. docs/language.md says why. */
const LEFT_OUT = new Set([
  '$262.agent',
  'await-dictionary',
  'cross-realm',
  'decorators',
  'explicit-resource-management',
  'immutable-arraybuffer',
  'import-attributes',
  'import-defer',
  'resizable-arraybuffer',
  'source-phase-imports',
  'tail-call-optimization',
]);

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { every: { type: 'string', default: '1' }, failures: { type: 'boolean' } },
});
const [checkout, ...chosen] = positionals;
if (!checkout || !statSync(path.join(checkout, 'harness'), { throwIfNoEntry: false })) {
  console.error('Name a checkout of tc39/test262: the folder that holds harness/ and test/.');
  process.exit(2);
}

function findTests(place) {
  if (statSync(place).isFile()) return [place];
  return readdirSync(place, { recursive: true })
    .filter((name) => name.endsWith('.js') && !name.includes('_FIXTURE'))
    .sort()
    .map((name) => path.join(place, name));
}

async function countPasses(tests) {
  const runs = tests.flatMap((test) => programsOf(test, checkout).map((program) => ({ test, program })));
  const results = await runBatch(runs.map(({ program }) => program));
  const failed = new Set();
  runs.forEach(({ test }, index) => {
    const problem = problemOf(test, results[index]);
    if (!problem || failed.has(test)) return;
    failed.add(test);
    if (options.failures)
      console.log(`FAIL ${path.relative(checkout, test.file)}: ${problem.split('\n')[0]}`);
  });
  return tests.length - failed.size;
}

const leftOut = new Map();
for (const folder of chosen.length > 0 ? chosen : FOLDERS) {
  const tests = findTests(path.join(checkout, 'test', folder))
    .filter((_, index) => index % Number(options.every) === 0)
    .map((file) => readTest(file, readFileSync(file, 'utf8')))
    .filter(({ features }) => {
      const feature = features.find((name) => LEFT_OUT.has(name));
      if (feature) leftOut.set(feature, (leftOut.get(feature) ?? 0) + 1);
      return !feature;
    });
  const batches = Array.from({ length: Math.ceil(tests.length / TESTS_PER_BATCH) }, (_, index) =>
    tests.slice(index * TESTS_PER_BATCH, (index + 1) * TESTS_PER_BATCH),
  );
  const passed = (await mapInParallel(batches, countPasses)).reduce((sum, count) => sum + count, 0);
  const percent = (100 * passed) / tests.length;
  console.log(`${folder}: ${passed} of ${tests.length} pass (${percent.toFixed(1)}%)`);
  if (percent < REQUIRED_PERCENT) process.exitCode = 1;
}
console.log(`Left out: ${[...leftOut].map(([name, count]) => `${name} ${count}`).join(', ') || 'none'}`);
