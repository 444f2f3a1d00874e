// Whatever a real engine printed is a legal order, so the search for orders must list it.

import assert from 'node:assert/strict';
import { availableParallelism } from 'node:os';
import { describe, it } from 'node:test';
import { findCases } from '../conformance/cases.mjs';
import { loopscope } from '../support/cli.mjs';

const textOf = ({ output }) => output.map((line) => `${line}\n`).join('');

describe('the orders found include the recorded output', { concurrency: availableParallelism() }, () => {
  for (const { name, file, expected } of findCases()) {
    it(name, async () => {
      const { orders } = JSON.parse((await loopscope(['orders', file, '--json'])).stdout);
      const outputs = orders.map(textOf);
      assert.ok(outputs.includes(expected), `only found:\n${outputs.join('\n')}`);
      assert.equal(new Set(outputs).size, outputs.length, 'an output is listed twice');

      const unusual = orders.slice(1).at(-1);
      if (!unusual) return;
      assert.ok(unusual.why, 'an order is not explained');
      assert.equal(
        (await loopscope(['run', file, '--choices', unusual.choices.join()])).stdout,
        textOf(unusual),
      );
    });
  }
});
