import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { after, describe, it } from 'node:test';
import { linesOf, loopscope, ROOT } from '../support/cli.mjs';

const scratch = mkdtempSync(path.join(tmpdir(), 'loopscope-grade-'));
after(() => rmSync(scratch, { recursive: true }));

const CLASSIC = `console.log('a start');
setTimeout(() => console.log('timer'), 0);
Promise.resolve().then(() => console.log('promise'));
console.log('end');
`;

/** Runs a command in a new folder, in which a.js is the program and lines.txt the prediction. */
function inFolder(code, prediction, args, input) {
  const cwd = mkdtempSync(path.join(scratch, 'case-'));
  writeFileSync(path.join(cwd, 'a.js'), code);
  writeFileSync(path.join(cwd, 'lines.txt'), prediction);
  return loopscope(args, { cwd, input });
}

const grade = (code, prediction, ...flags) =>
  inFolder(code, prediction, ['grade', 'a.js', '--prediction', 'lines.txt', ...flags]);

async function gradeAsJson(code, prediction, ...flags) {
  const { status, stdout } = await grade(code, prediction, '--json', ...flags);
  assert.equal(status, 0);
  return JSON.parse(stdout);
}

describe('grade', { concurrency: 2 }, () => {
  it('takes a right prediction as any editor saves it', async () => {
    const saved = '\ufeffa\u00a0start \r\nend\r\npromise\t\r\ntimer\r\n\r\n';
    const { right, why, misconceptions, avoided } = await gradeAsJson(CLASSIC, saved);
    assert.deepEqual({ right, misconceptions }, { right: true, misconceptions: [] });
    assert.match(why, /^Right/);
    assert.ok(avoided.includes('promises-are-tasks'));
  });

  it('names the belief, its lesson, and a step that `steps` has', async () => {
    const { right, why, misconceptions, beliefs } = await gradeAsJson(
      CLASSIC,
      'a start\ntimer\nend\npromise',
    );
    assert.deepEqual({ right, misconceptions }, { right: false, misconceptions: ['zero-delay-runs-now'] });
    assert.match(why, /“end” comes before “timer”/);
    assert.equal(beliefs[0].lesson, 'zero-delay');
    const steps = linesOf((await inFolder(CLASSIC, '', ['steps', 'a.js'])).stdout);
    assert.match(JSON.parse(steps[beliefs[0].step]).say, /delay of 0 ms/);
  });

  it('reads stdin, and takes the flags of a program', async () => {
    const code = "process.nextTick(() => console.log('tick')); queueMicrotask(() => console.log('micro'));";
    const args = ['grade', 'a.js', '--prediction', '-', '--host', 'node', '--language', 'zh-Hant'];
    const { status, stdout } = await inFolder(code, '', args, 'micro\ntick\n');
    assert.equal(status, 0);
    assert.match(stdout, /^還不對.*\(promises-before-ticks\).*node-queues\n$/s);
  });

  it('grades the whole output, line by line', async () => {
    const code =
      "console.log('two\\nlines'); for (var i = 0; i < 30; i++) setTimeout(() => console.log(i), 5);";
    const lines = (numbers) => ['two', 'lines', ...numbers].join('\n');
    assert.equal((await gradeAsJson(code, lines(Array(30).fill(30)))).right, true);
    assert.match((await gradeAsJson(code, lines(Array(29).fill(30)))).why, /stops too soon/);
    const counted = await gradeAsJson(code, lines([...Array(30).keys()]));
    assert.deepEqual(counted.misconceptions, ['var-per-iteration']);
  });

  it('reports a refused program as `run` does', async () => {
    const code = 'console.log(1);\nlet let;';
    assert.deepEqual(await grade(code, '1', '--json'), await inFolder(code, '', ['run', 'a.js']));
  });

  it('grades a program that hangs, but not one that was stopped too soon to tell', async () => {
    const hangs = "let done; setTimeout(() => { done = true; }, 9); while (!done); console.log('end');";
    assert.deepEqual((await gradeAsJson(hangs, 'end')).misconceptions, ['timers-interrupt']);
    const endless = "console.log('a'); setInterval(() => {}, 10);";
    const { status, stdout, stderr } = await grade(endless, 'a', '--tasks', '20');
    assert.deepEqual({ status, stdout }, { status: 3, stdout: '' });
    assert.match(stderr, /--tasks/);
    assert.equal((await gradeAsJson(endless, 'b', '--tasks', '20')).right, false);
  });

  it('says what is wrong with its arguments', async () => {
    for (const [args, message] of [
      ['grade a.js', /--prediction lines\.txt/],
      ['grade a.js --prediction none.txt', /none\.txt/],
      ['grade - --prediction -', /cannot both be on stdin/],
      ['grade a.js --prediction lines.txt --choices 1', /any legal order/],
      ['grade a.js --prediction lines.txt -o lines.txt', /would replace the prediction/],
      ['run a.js --prediction lines.txt', /only for `grade`/],
    ]) {
      const { status, stderr } = await inFolder(CLASSIC, 'a', args.split(' '));
      assert.equal(status, 2);
      assert.match(stderr, message);
    }
  });
});

describe('the manual of beliefs', { concurrency: 2 }, () => {
  const manual = readFileSync(path.join(ROOT, 'docs/beliefs.md'), 'utf8');
  const examples = [...manual.matchAll(/^### (\S+)$.*?```js\n(.*?)\/\/ True: (.*?)\. Believed: (.*?)\.$/gms)];
  const helpers = `function log(text) { console.log(text); }
function sleep(ms) { return new Promise((resolve) => setTimeout(resolve, ms)); }`;

  it('has an example of each', () => assert.equal(examples.length, 12));
  for (const [, belief, code, truth, believed] of examples) {
    it(`is right about ${belief}`, async () => {
      const printed = await inFolder(code + helpers, '', ['run', 'a.js']);
      assert.deepEqual(linesOf(printed.stdout), truth.split(' '));
      const { misconceptions } = await gradeAsJson(code + helpers, believed.replaceAll(' ', '\n'));
      assert.ok(misconceptions.includes(belief));
    });
  }
});
