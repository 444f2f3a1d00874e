// The stack and the queues on screen are as true as the console, for every conformance case and thread.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { describe, it } from 'node:test';
import { CASES, findCases } from '../conformance/cases.mjs';
import { ROOT, stepsOf } from '../support/cli.mjs';
import { readProgram } from '../support/real/program.mjs';
import { checkQueues } from './queues.mjs';

const V8_STACKS = JSON.parse(readFileSync(path.join(CASES, 'stacks.json'), 'utf8'));

/** In a worker of Node's, console.log has returned by the time that its line is printed. */
const HANDED_TO_THE_PARENT = /^A worker cannot print by itself|^This line waits in the worker/;

/** A log step's stack as stacks.json writes it. V8 lists no frame for a host's API, and no name for a script. */
function ownFrames({ stack }, hasBuiltIns) {
  const nameOf = ({ kind, name }) => (kind === 'script' || name === '(anonymous)' ? '' : name);
  return stack
    .filter(
      ({ kind, name, callsBack }) => kind !== 'api' || (hasBuiltIns && (callsBack || isOfPromise(name))),
    )
    .map((frame) => (frame.kind === 'api' ? `[${bareName(frame.name)}]` : `${nameOf(frame)}:${frame.line}`))
    .join(' > ');
}

const isOfPromise = (name) => /^(new Promise$|Promise\.)/.test(name);
const bareName = (name) => name.replace(/^(new |\w+\.)/, '');

/** V8 calls a nameless function after where it was stored: "button.onclick". Its `name` is still empty. */
const withoutGuessedNames = (stack) => stack.replace(/[^ :]+\.[^ :]+:/g, ':');

/** V8 has no position for the call of a static initialiser, and gives the start of the caller. */
const withoutClassLines = (stack) => stack.replace(/\d+(?= > <static_initializer>)/g, '');

/** Chromium's inspector leaves the built-ins out, so only what was recorded in Node has them. */
function checkStacks(steps, recorded, hasBuiltIns) {
  const logs = steps.filter(({ level }) => level === 'log');
  for (const { stack, log } of logs) assert.equal(stack.at(-1)?.kind, 'api', `no API frame prints "${log}"`);
  const calls = steps.filter(
    ({ level, stack, say }) =>
      stack.at(-1)?.name === 'console.log' && (level === 'log' || HANDED_TO_THE_PARENT.test(say)),
  );
  assert.deepEqual(
    calls.map((step) => ownFrames(step, hasBuiltIns)).map(withoutClassLines),
    recorded.map(withoutGuessedNames).map(withoutClassLines),
  );
}

describe('steps', { concurrency: availableParallelism() }, () => {
  for (const { name, file } of findCases()) {
    it(name, async (t) => {
      const steps = await stepsOf(file);
      await t.test(`${name} has truthful queues`, () => checkQueues(steps));
      if (!V8_STACKS[name]) return;
      const isFromNode = name.startsWith('language/') || readProgram(file).inNode;
      await t.test(`${name} has V8's stacks`, () => checkStacks(steps, V8_STACKS[name], isFromNode));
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
  // Chromium runs what esbuild makes of these, whose lines are not the case's.
  const compiled = ['libraries', 'typescript'];
  const recorded = groupsOf(Object.keys(V8_STACKS));
  const lacking = groupsOf(findCases().map(({ name }) => name)).filter((group) => !recorded.includes(group));
  assert.deepEqual(
    lacking.filter((group) => !compiled.includes(group)),
    [],
  );
});
