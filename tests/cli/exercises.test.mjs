// Holds each exercise of the course to its solutions in solutions/NAME.md. A section there is one solution, and its
// list is all the checks that it must fail, each with its reason. The lesson's own answer must pass too.

import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import path from 'node:path';
import { after, describe, it } from 'node:test';
import { loopscope, ROOT } from '../support/cli.mjs';

const EXERCISES = path.join(ROOT, 'examples/exercises');
const scratch = mkdtempSync(path.join(tmpdir(), 'loopscope-exercises-'));
after(() => rmSync(scratch, { recursive: true }));

const read = (...parts) => readFileSync(path.join(...parts), 'utf8');
// A translation is NAME.LANGUAGE.md.
const isOriginal = (file) => /^[^.]+\.md$/.test(file);
const codeIn = (markdown) => /```js\n(.*?)```/s.exec(markdown)?.[1];

function solutionsOf(name) {
  const sections = read(ROOT, 'tests/cli/solutions', `${name}.md`).split('\n## ').slice(1);
  const answer = read(EXERCISES, `${name}.md`).split('\n## Answer')[1];
  return [...sections, `Right: the answer\n${answer}`].map((section) => ({
    title: section.split('\n')[0],
    code: codeIn(section) ?? read(EXERCISES, `${name}.js`),
    failures: section.startsWith('Right') ? [] : (section.split('```')[0].match(/(?<=^- ).*/gm) ?? ['some']),
  }));
}

describe('each exercise passes its right solutions, and tells the wrong ones why not', {
  concurrency: availableParallelism(),
}, () => {
  for (const lesson of readdirSync(EXERCISES).filter(isOriginal)) {
    const name = path.basename(lesson, '.md');
    it(name, async () => {
      const solutions = solutionsOf(name);
      const folder = path.join(scratch, name);
      mkdirSync(folder);
      for (const [index, { code }] of solutions.entries())
        writeFileSync(path.join(folder, `${100 + index}.js`), code);

      const marked = await loopscope(['check', folder, '--lesson', path.join(EXERCISES, lesson), '--json']);
      assert.deepEqual([marked.status, marked.stderr], [1, '']);
      const failuresOf = ({ checks }) =>
        checks.filter((check) => !check.passed).map((check) => `${check.title}: ${check.reason}`);
      assert.deepEqual(
        JSON.parse(marked.stdout).map((work, index) => [solutions[index].title, failuresOf(work)]),
        solutions.map(({ title, failures }) => [title, failures]),
      );
      assert.equal((await loopscope(['run', path.join(EXERCISES, `${name}.js`)])).status, 0);
    });
  }
});
