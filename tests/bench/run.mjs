// Measures both builds against their targets, and prints a Markdown table. docs/performance.md has the method.
//
//   node run.mjs [classroom | calls | scaling | libraries | trace | frames | site | heavy]...

import { readFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import path from 'node:path';
import { findCases, HEAVY_CASES, programOf } from '../conformance/cases.mjs';
import { launchChromium } from '../support/chromium.mjs';
import { linesOf, ROOT } from '../support/cli.mjs';
import { realEngines } from './real-engines.mjs';
import { CLASSROOM, calls, LONG_QUEUE, MILLION_STEPS, SCALING } from './programs.mjs';
import { visitSite } from './site.mjs';
import { native, openWasm, serveBuild } from './targets.mjs';

const MB = 2 ** 20;

const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
const median = (values) => percentile(values, 0.5);
/** The first half of the runs only warms up. */
const warm = (runs) => median(runs.slice(runs.length >> 1));
const best = (runs) => Math.min(...runs);

const figure = (value) => Number(value.toPrecision(value < 10 ? 2 : 3)).toLocaleString('en');
const ms = (value) => `${figure(value)} ms`;
const mb = (bytes) => `${figure(bytes / MB)} MB`;
const kb = (bytes) => `${Math.round(bytes / 1000)} KB`;
const times = (ratio) => `${figure(ratio)}×`;
const judged = (text, isMet) => (isMet ? text : `**${text}, missed**`);
const row = (what, target, inChromium, natively = '') =>
  console.log(`| ${what} | ${target} | ${inChromium} | ${natively} |`);

const browser = await launchChromium('--enable-blink-features=ForceEagerMeasureMemory');
const server = await serveBuild();
const wasm = await openWasm(browser, server);

/** One at a time, so that neither slows the other. */
const inBoth = async (work) => [await work(wasm), await work(native)];

async function measure(build, program, repeats) {
  const result = await build.measure(program, repeats);
  if (result.status !== 0) throw new Error(`this did not run to its end: ${program.code.slice(0, 200)}`);
  return result;
}

/** The heavy cases that are not about numbers, but about strings, JSON, sorting or promises. */
const NOT_NUMERIC = /json|string|promises|chain|hashes|pool|spin/;

const SECTIONS = {
  async classroom() {
    const rival = warm(await wasm.engine262(CLASSROOM, 40));
    const ours = await inBoth(async (build) => warm((await measure(build, { code: CLASSROOM }, 100)).runs));
    row('30 lines of promises and timers, source to trace, warm', 'aim for 3 ms', ...ours.map(ms));
    row(
      `The same, against engine262 (${ms(rival)})`,
      'at least 7× as fast',
      judged(times(rival / ours[0]), rival >= 7 * ours[0]),
    );
  },

  async libraries() {
    const cases = findCases().filter(({ name }) => name.startsWith('libraries/'));
    const cells = await inBoth(async (build) => {
      const slowest = { first: 0, warm: 0 };
      for (const testCase of cases) {
        const { runs } = await measure(build, programOf(testCase), 6);
        slowest.first = Math.max(slowest.first, runs[0]);
        slowest.warm = Math.max(slowest.warm, warm(runs));
      }
      return judged(`${ms(slowest.warm)} (first run ${ms(slowest.first)})`, slowest.warm <= 1000);
    });
    row(`The slowest of ${cases.length} programs with real libraries, warm`, 'at most 1 s', ...cells);
  },

  async calls() {
    const code = calls(100_000);
    const cells = await inBoth(async (build) => {
      const plain = best(await build.plainDuktape(code, 7));
      const traced = best((await measure(build, { code }, 7)).runs);
      return judged(`${times(traced / plain)} (${ms(traced)} / ${ms(plain)})`, traced <= 5 * plain);
    });
    row('100,000 calls, traced, against plain Duktape', 'at most 5×', ...cells);
  },

  async scaling() {
    for (const { name, program, count } of SCALING) {
      const cells = await inBoth(async (build) => {
        const small = await measure(build, { code: program(count) }, 12);
        const large = await measure(build, { code: program(count * 10) }, 4);
        const [time, memory] = [best(large.runs) / best(small.runs), large.memoryBytes / small.memoryBytes];
        return judged(`time ${times(time)}, memory ${times(memory)}`, Math.max(time, memory) <= 12);
      });
      row(`Ten times ${count.toLocaleString('en')} ${name}`, 'at most 12×', ...cells);
    }
  },

  async trace() {
    const results = await inBoth((build) => measure(build, MILLION_STEPS, 1));
    const { steps } = results[0];
    if (steps < 1e6) throw new Error(`the long trace has only ${steps} steps`);
    const sizes = results.map(({ traceBytes }) => judged(mb(traceBytes), traceBytes <= 64 * MB));
    row(`A trace of ${steps.toLocaleString('en')} steps`, 'at most 64 MB', ...sizes);
    const slowest = results.map(({ seeks }) => Math.max(...seeks));
    row(
      'The slowest of 200 seeks in it',
      'at most 2 ms',
      ...slowest.map((time) => judged(ms(time), time <= 2)),
    );
  },

  async frames() {
    for (const [name, program] of Object.entries({
      '1,000 queued jobs': LONG_QUEUE,
      'a million-step timeline': MILLION_STEPS,
    })) {
      const time = warm(await wasm.frames(program));
      row(`Building a frame with ${name}`, 'under 4 ms', judged(ms(time), time < 4));
    }
  },

  async site() {
    const site = await visitSite(browser, server);
    const total = site.downloads.reduce((sum, { bytes }) => sum + bytes, 0);
    row(
      'Downloaded until the first run, brotli',
      'at most 600 KB, aim for 450',
      judged(kb(total), total <= 600_000),
    );
    const large = site.downloads.filter(({ bytes }) => bytes > 10_000);
    row(
      'Its largest files',
      '',
      large.map(({ name, bytes }) => `${path.basename(name)} ${kb(bytes)}`).join(', '),
    );
    const frames = await site.framesInAnIdleSecond();
    row('Frames in an idle second', 'none', judged(frames, frames === 0));

    await site.edit(CLASSROOM, 0, 200);
    const before = await site.memoryBytes();
    const edits = await site.edit(CLASSROOM, 200, 1200);
    const after = await site.memoryBytes();
    row(
      'Memory before and after 1,000 edits and runs',
      'flat',
      judged(`${mb(before)}, ${mb(after)}`, after < 1.05 * before),
    );
    row('One of those, from `element.load()` to its result', '', ms(median(edits)));
  },

  /** A table of its own. Each program runs once in a new engine, which remembers nothing. */
  async heavy() {
    const wide = (...cells) => console.log(`| ${cells.join(' | ')} |`);
    console.log();
    wide('Heavy program', 'Chromium itself', 'Node', 'Wasm in Chromium', 'Native', 'Virtual time');
    console.log('|---|---|---|---|---|---|');
    const real = realEngines(browser, server);
    const againstNode = [[], []];
    for (const testCase of findCases(HEAVY_CASES)) {
      const name = path.basename(testCase.name);
      const program = programOf(testCase);
      const lineCount = linesOf(testCase.expected).length;
      const chromium = await real.inChromium(program, lineCount);
      const node = await real.inNode(program, lineCount);
      const ours = await inBoth((build) => measure(build, program, 1));
      if (ours.some(({ output }) => `${output.join('\n')}\n` !== testCase.expected))
        throw new Error(`${name}: wrong output`);
      const own = chromium ?? node;
      const limits = [Math.min(NOT_NUMERIC.test(name) ? Infinity : 3 * own + 500, 15_000), 15_000];
      const cells = ours.map(({ runs: [time] }, build) => {
        if (node) againstNode[build].push(time / node);
        return judged(ms(time), time <= limits[build]);
      });
      const { virtualMs } = ours[1];
      const isHonest = Math.max(virtualMs / own, own / virtualMs) <= 3;
      wide(
        name,
        ...[chromium, node].map((time) => (time ? ms(time) : '')),
        ...cells,
        judged(ms(virtualMs), isHonest),
      );
    }
    const medians = againstNode.map(median).map((ratio) => judged(times(ratio), ratio <= 10));
    wide('The median, against Node', '', '', ...medians, '');
  },
};

try {
  const { version } = JSON.parse(
    readFileSync(path.join(ROOT, 'node_modules/@engine262/engine262/package.json')),
  );
  console.log(`${cpus()[0].model}, ${availableParallelism()} cores. Chromium ${browser.version()}.`);
  console.log(`Baselines: engine262 ${version} and Duktape 2.7.0.\n`);
  row('What', 'Target', 'Wasm in Chromium', 'Native');
  console.log('|---|---|---|---|');
  const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
  for (const name of chosen) await SECTIONS[name]();
} finally {
  await browser.close();
  server.close();
}
