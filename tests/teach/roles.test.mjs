// What a step says follows from what happened, and never from how a name or a message happens to read.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { linesOf, loopscope } from '../support/cli.mjs';

async function story(input) {
  const { stdout } = await loopscope(['steps', '-'], { input });
  return linesOf(stdout)
    .map((line) => JSON.parse(line).say)
    .join('\n');
}

const IN_NODE = '// host: node\n';
const OVERFLOW = /stack (is full|overflow)|no room/i;

describe('a stack overflow', () => {
  const programs = {
    'of calls': 'function f() { f(); } f();',
    'in a promise': 'function f() { f(); } Promise.resolve().then(f);',
    'in Node': `${IN_NODE}function f() { f(); } f();`,
    'of parameters': 'function* f(a = f()) {} (() => f())();',
    'inside a built-in': 'const a = { toJSON: () => [a] }; (() => JSON.stringify(a))();',
    'in a worker': "new Worker(URL.createObjectURL(new Blob(['function f() { f(); } f();'])));",
  };
  for (const [name, code] of Object.entries(programs)) {
    it(`is told: ${name}`, async () => assert.match(await story(code), OVERFLOW));
  }

  it("is not a program's own error that has the same words", async () => {
    const told = await story(
      "function f() { throw new RangeError('Maximum call stack size exceeded'); } f();",
    );
    assert.doesNotMatch(told, OVERFLOW);
  });
});

describe('a sentence', () => {
  const cases = [
    [`${IN_NODE}require('path').resolve('a');`, /calls the built-in path\.resolve\(\)/],
    ['new Promise((resolve) => resolve());', /resolve\(\) to decide a promise's result/],
    [`${IN_NODE}require('fs').existsSync('a');`, /existsSync\(\), which is synchronous/],
    ['new MessageChannel().port1.postMessage(1);', /postMessage\(\), which sends a copy/],
    ['Promise.resolve(1).then((n) => n + 1);', /the callback on line 1 goes/],
    ['async function load() { await 0; } load().then(() => {});', /the promise from load\(\) on line 1/],
    ['(async () => { await 0; })().then(() => {});', /the async function.s promise/],
    ["setTimeout('tick', 1); var tick;", /holds the callback on line 1/],
    ["document.body.setAttribute('onclick', 'say(1)');", /listener on line 1 now listens/],
    ['document.body.onclick = () => false; document.body.click();', /return value cancels what the browser/],
  ];
  for (const [code, sentence] of cases) {
    it(`fits ${code.replace(IN_NODE, '')}`, async () => assert.match(await story(code), sentence));
  }

  it('calls only a rejection one', async () => {
    const last = async (code) => (await story(code)).split('\n').find((line) => line.includes('Uncaught'));
    assert.match(await last("Promise.reject('no');"), /reject/);
    assert.doesNotMatch(await last("throw '(in promise)';"), /reject/);
  });
});
