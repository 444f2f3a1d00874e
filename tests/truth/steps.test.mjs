// The stack and the queues on screen are as true as the console, for every conformance case and thread.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { describe, it } from 'node:test';
import { CASES, findCases } from '../conformance/cases.mjs';
import { ROOT, stepsOf } from '../support/cli.mjs';
import { checkQueues } from './queues.mjs';

const V8_STACKS = JSON.parse(readFileSync(path.join(CASES, 'stacks.json'), 'utf8'));

/** A log step's stack as stacks.json writes it. V8 lists no frame for an API, and no name for a script. */
function ownFrames({ stack }) {
  const nameOf = ({ kind, name }) => (kind === 'script' || name === '(anonymous)' ? '' : name);
  return stack
    .filter(({ kind }) => kind !== 'api')
    .map((frame) => `${nameOf(frame)}:${frame.line}`)
    .join(' > ');
}

/** V8 calls a nameless function after where it was stored: "button.onclick". Its `name` is still empty. */
const withoutGuessedNames = (stack) => stack.replace(/[^ :]+\.[^ :]+:/g, ':');

/** V8 has no position for the call of a static initialiser, and gives the start of the caller. */
const withoutClassLines = (stack) => stack.replace(/\d+(?= > <static_initializer>)/g, '');

function checkStacks(steps, recorded) {
  const logs = steps.filter(({ level }) => level === 'log');
  for (const { stack, log } of logs) assert.equal(stack.at(-1)?.kind, 'api', `no API frame prints "${log}"`);
  const calls = logs.filter(({ stack }) => stack.at(-1).name === 'console.log');
  assert.deepEqual(
    calls.map(ownFrames).map(withoutClassLines),
    recorded.map(withoutGuessedNames).map(withoutClassLines),
  );
}

describe('steps', { concurrency: availableParallelism() }, () => {
  for (const { name, file } of findCases()) {
    it(name, async (t) => {
      const steps = await stepsOf(file);
      await t.test(`${name} has truthful queues`, () => checkQueues(steps));
      if (V8_STACKS[name]) await t.test(`${name} has V8's stacks`, () => checkStacks(steps, V8_STACKS[name]));
    });
  }
});

it('only the listeners that Node emits to may run outside a job', async () => {
  const steps = await stepsOf(path.join(ROOT, 'tests/hosts/cases/node/rejection-events.js'));
  checkQueues(steps);
  const unannounced = steps.map((step) => ({ ...step, emits: undefined }));
  assert.throws(() => checkQueues(unannounced), /outside any job/);
  const jobless = steps.map((step) => (step.running?.queue === 'timer' ? { ...step, running: null } : step));
  assert.throws(() => checkQueues(jobless), /outside any job/);
});

it('every group has stacks recorded from V8', () => {
  const groupsOf = (names) => [...new Set(names.map((name) => name.split('/')[0]))].sort();
  assert.deepEqual(groupsOf(Object.keys(V8_STACKS)), groupsOf(findCases().map(({ name }) => name)));
});
