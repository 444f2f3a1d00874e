// Runs conformance cases on the native build, and shows where each failing one first goes wrong.
//
//   node run.mjs [GROUP | CASE | PATH]...

import { existsSync } from 'node:fs';
import { linesOf, loopscope, mapInParallel } from '../support/cli.mjs';
import { findCases } from './cases.mjs';

function select(word) {
  if (existsSync(word)) return findCases(word);
  const found = findCases().filter(({ name }) => `/${name}/`.includes(`/${word}/`));
  if (found.length > 0) return found;
  console.error(`There is no group or case "${word}".`);
  process.exit(2);
}

async function problemWith({ file, expected }) {
  const { status, stdout, stderr } = await loopscope(['run', file], { timeout: 20_000 });
  const [wanted, got] = [expected, stdout].map((text) => [...linesOf(text), '<end>']);
  const line = wanted.findIndex((text, index) => text !== got[index]);
  if (line < 0 && (status === 0 || status === 1)) return undefined;
  const difference =
    line < 0 ? [] : [`line ${line + 1} should be: ${wanted[line]}`, `but it is: ${got[line]}`];
  return [`exit status ${status}`, ...difference, ...linesOf(stderr).slice(0, 3)].join('\n      ');
}

const words = process.argv.slice(2);
const cases = words.length > 0 ? words.flatMap(select) : findCases();
const problems = await mapInParallel(cases, problemWith);
cases.forEach(({ name }, index) => {
  if (problems[index]) console.log(`FAIL  ${name}: ${problems[index]}`);
});
const passed = problems.filter((problem) => !problem).length;
console.log(`${passed} of ${cases.length} pass`);
process.exitCode = passed === cases.length ? 0 : 1;
