// The Promises/A+ suite, run as a learner's program against our Promise.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { it } from 'node:test';
import { runBatch } from '../compile/batch.mjs';
import { ROOT } from '../support/cli.mjs';

const SUITE = path.join(ROOT, 'node_modules/promises-aplus-tests/lib/tests');
const HARNESS = path.join(ROOT, 'tests/runtime/programs');

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.js'))
    .map((name) => [name, readFileSync(path.join(folder, name), 'utf8')]);

it('passes all of promises-aplus-tests', async () => {
  // Our Node host has no packages, so the two that the suite asks for are files.
  const suite = filesIn(SUITE).map(([name, text]) => [
    name,
    text.replaceAll(/require\("(assert|sinon)"\)/g, 'require("/app/$1.js")'),
  ]);
  const files = Object.fromEntries([...suite, ...filesIn(HARNESS)]);
  const programs = suite
    .filter(([name]) => !name.startsWith('helpers'))
    .map(([name]) => ({ code: `// host: node\nrequire('./mocha.js')('./${name}');`, files }));
  const results = await runBatch(programs);
  for (const { status, message } of results) assert.equal(status, 0, message);
  const lines = results.flatMap(({ output }) => output);
  assert.deepEqual(
    lines.filter((line) => line !== 'pass'),
    [],
  );
  assert.equal(lines.length, 872);
});
