// Random programs of the hosts, against what real engines printed for them: see hosts/run.mjs.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import test from 'node:test';
import { mapInParallel } from '../support/cli.mjs';
import { judge, ordersOf } from './hosts/compare.mjs';

const FOLDER = new URL('hosts/', import.meta.url);

for (const name of readdirSync(FOLDER).filter((file) => file.endsWith('.recorded.json'))) {
  test(`every output in ${name} is among our orders, and the usual one is first`, async () => {
    const recorded = JSON.parse(readFileSync(new URL(name, FOLDER), 'utf8'));
    assert.notEqual(recorded.length, 0);
    const findings = await mapInParallel(recorded, async ({ seed, program, tally }) => {
      const finding = judge(await ordersOf(program), tally);
      return finding && finding.kind !== 'beyond' ? `seed ${seed}, ${finding.kind}: ${finding.text}` : [];
    });
    assert.deepEqual(findings.flat(), []);
  });
}
