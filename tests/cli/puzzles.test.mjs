// `loopscope puzzle`, and its puzzles in real engines. $PUZZLE_SEEDS sets how many of each topic and level.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { before, describe, it } from 'node:test';
import { linesOf, loopscope, mapInParallel, ROOT } from '../support/cli.mjs';
import { runInNode } from '../support/real/node.mjs';
import { openSideBySide } from '../support/real/side-by-side.mjs';

const USUAL_SEEDS = 3;
const SEEDS = Number(process.env.PUZZLE_SEEDS ?? USUAL_SEEDS);
const TOPICS = ['stack', 'timers', 'promises', 'await', 'events', 'node'];
const LEVELS = [1, 2, 3, 4, 5];
const SIDE_BY_SIDE = 40;

/** For each belief, a topic that catches it at level 1. */
const HOMES = {
  'promises-are-tasks': 'promises',
  'zero-delay-runs-now': 'events',
  'executor-is-deferred': 'stack',
  'async-call-is-deferred': 'stack',
  'await-blocks': 'await',
  'chain-runs-at-once': 'promises',
  'timers-ignore-delay': 'timers',
  'timers-interrupt': 'timers',
  'microtasks-wait-for-all-tasks': 'node',
  'foreach-awaits': 'await',
  'var-per-iteration': 'timers',
  'promises-before-ticks': 'node',
};

const puzzle = (flags) => loopscope(['puzzle', ...flags.split(' ')], { timeout: 0 });

async function puzzlesOf(flags) {
  const { status, stdout, stderr } = await puzzle(`${flags} --json`);
  assert.equal(status, 0, stderr);
  return linesOf(stdout).map((line) => JSON.parse(line));
}

const nameOf = ({ topic, level, seed }) => `--topic ${topic} --level ${level} --seed ${seed}`;

/** The code without what a theme or the layout decides: its messages, its own names, its numbers and spaces. */
function structureOf(code) {
  const declared = [...code.matchAll(/(?:function\*?|const|let|var|class) (\w+)|[({[] ?(\w+)[,)]/g)];
  const names = new Set(declared.map((match) => match[1] ?? match[2]));
  return code
    .replace(/'.*?'|`.*?`|\d+/g, '0')
    .replace(/\w+/g, (word) => (names.has(word) ? 'x' : word))
    .replace(/[\s{};]/g, '');
}

/**
 * The puzzles that print something else in a real engine. A starved machine can hold a timer back for longer
 * than any margin, so one that differs is run again alone, and counts if it differs again.
 */
async function findDifferences(test, batches, runAll) {
  const differences = [];
  const differ = (outputs, batch) => batch.filter(({ output }, at) => `${outputs[at]}` !== `${output}`);
  for (const batch of batches) {
    for (const suspect of differ(await runAll(batch), batch)) {
      test.diagnostic(`${nameOf(suspect)} differed at first`);
      const outputs = await runAll([suspect]);
      if (differ(outputs, [suspect]).length > 0) differences.push(`${nameOf(suspect)}: ${outputs[0]}`);
    }
  }
  return differences;
}

const inBatches = (items, size) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));

describe('the puzzles of every topic and level', () => {
  let groups;
  before(async () => {
    const kinds = TOPICS.flatMap((topic) => LEVELS.map((level) => nameOf({ topic, level, seed: 0 })));
    groups = await mapInParallel(kinds, (kind) => puzzlesOf(`${kind} --count ${SEEDS}`));
  });

  it('are small, tidy, of their topic, and wrong under some belief', () => {
    const marks = {
      stack: /function|=>/,
      timers: /set(Timeout|Interval)/,
      promises: /Promise/,
      await: /async/,
      events: /addEventListener/,
      node: /^\/\/ host: node\n[\s\S]*(nextTick|setImmediate)/,
    };
    for (const each of groups.flat()) {
      const { topic, level, code, output, beliefs } = each;
      const lines = linesOf(code);
      assert.ok(lines.length >= 4 && lines.length <= (level === 1 ? 8 : 40), nameOf(each));
      assert.ok(output.length >= 3 && output.length <= 14, nameOf(each));
      assert.notEqual(beliefs.length, 0, nameOf(each));
      assert.match(code, marks[topic]);
      assert.doesNotMatch(code, /.{61}| $|\n\n\n|<[\w?]/m);
      assert.doesNotMatch(output.join('\n'), /undefined|NaN|first|second|last/);
    }
  });

  it('differ from seed to seed', (test) => {
    for (const group of groups) {
      const distinct = (view) => new Set(group.map(({ code }) => view(code))).size;
      const [codes, structures] = [distinct(String), distinct(structureOf)];
      if (SEEDS > USUAL_SEEDS)
        test.diagnostic(`${nameOf(group[0])}: ${codes} texts, ${structures} structures`);
      const share = group[0].level < 3 ? 0.1 : 0.9;
      assert.ok(codes >= 0.95 * SEEDS && structures >= share * SEEDS, nameOf(group[0]));
    }
  });

  // After a change to the grammar or the themes, take the new value, and the new example for the manual.
  it('are the same on every machine', () => {
    const codes = groups.flatMap((group) => group.slice(0, USUAL_SEEDS).map(({ code }) => code));
    assert.equal(createHash('sha256').update(codes.join('')).digest('hex').slice(0, 16), '06a96d8c053b1042');
  });

  it('print the same in Chromium', async (test) => {
    const inBrowser = groups.flat().filter(({ topic }) => topic !== 'node');
    // The frames share a thread, so a puzzle that keeps it busy runs alone.
    const blocks = ({ code }) => code.includes('Date.now()');
    const others = inBrowser.filter((each) => !blocks(each));
    const batches = [...inBatches(others, SIDE_BY_SIDE), ...inBatches(inBrowser.filter(blocks), 1)];
    const chromium = await openSideBySide();
    try {
      const runAll = (batch) => chromium.run(batch.map(({ code }) => code));
      assert.deepEqual(await findDifferences(test, batches, runAll), []);
    } finally {
      await chromium.close();
    }
  });

  it('print the same in Node', async (test) => {
    const runAll = (batch) =>
      mapInParallel(batch, async ({ code }) => {
        const { stdout, uncaught } = await runInNode({ name: 'main.js', source: code });
        return [...linesOf(stdout), ...uncaught];
      });
    const inNode = groups.flat().filter(({ topic }) => topic === 'node');
    assert.deepEqual(await findDifferences(test, [inNode], runAll), []);
  });
});

describe('loopscope puzzle', () => {
  it('prints the example of the manual', async () => {
    const manual = readFileSync(path.join(ROOT, 'docs/puzzles.md'), 'utf8');
    const [, flags, code] = manual.match(/^\$ loopscope puzzle (.*)\n([\s\S]*?)^```/m);
    assert.deepEqual(await puzzle(flags), { status: 0, stdout: code, stderr: '' });
  });

  it('gives what `orders` finds to be the only output, up to the highest seed', async () => {
    const [last, wrapped] = await puzzlesOf('--topic node --level 5 --seed 4294967295 --count 2');
    assert.deepEqual([last.seed, wrapped.seed], [4294967295, 0]);
    const found = JSON.parse((await loopscope(['orders', '-', '--json'], { input: last.code })).stdout);
    assert.deepEqual([found.complete, found.orders.map(({ output }) => output)], [true, [last.output]]);
  });

  it('can aim at each belief', () =>
    mapInParallel(Object.entries(HOMES), async ([belief, topic]) => {
      const [{ beliefs }] = await puzzlesOf(`--topic ${topic} --seed 7 --aim ${belief}`);
      assert.ok(beliefs.includes(belief), belief);
    }));

  it('says so if the topic has nothing for an aim', async () => {
    const { status, stderr } = await puzzle('--topic timers --seed 7 --aim promises-before-ticks');
    assert.equal(status, 0);
    assert.match(stderr, /Found no puzzle of this topic and level for promises-before-ticks/);
  });

  it('names the seed that it picks, and writes to a file', async (test) => {
    const folder = mkdtempSync(path.join(tmpdir(), 'loopscope-puzzle-'));
    test.after(() => rmSync(folder, { recursive: true }));
    const { stdout, stderr } = await loopscope(['puzzle', '--topic', 'node', '-o', 'a.js'], { cwd: folder });
    assert.equal(stdout, '');
    const again = await puzzle(`--topic node ${stderr.match(/--seed \d+/)[0]}`);
    assert.equal(readFileSync(path.join(folder, 'a.js'), 'utf8'), again.stdout);
  });

  it('refuses what it cannot read, and says what it takes', async () => {
    const refusals = {
      '--level 2': /give a --topic: one of stack, timers/,
      '--topic loops': /no topic "loops". The topics are stack, timers/,
      '--topic node --level 0': /--level '0'. It is a whole number from 1 to 5/,
      '--topic node --level 6': /--level '6'/,
      '--topic node --level 2.5': /--level '2.5'/,
      '--topic node --seed -1': /--seed '-1'. It is a whole number from 0 to 4294967295/,
      '--topic node --seed 4294967296': /--seed '4294967296'/,
      '--topic node --aim magic': /no belief "magic". They are .*await-blocks/,
      '--topic node --count 2': /--count needs --json/,
      timers: /takes only options, not "timers"/,
    };
    for (const [flags, message] of Object.entries(refusals)) {
      const { status, stdout, stderr } = await puzzle(flags);
      assert.deepEqual([status, stdout], [2, ''], flags);
      assert.match(stderr, message);
    }
  });
});
