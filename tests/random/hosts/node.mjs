// Random programs for Node's loop, and real Node to run them. To add an API, add a feature.

import { spawn } from 'node:child_process';
import { rename } from 'node:fs/promises';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { execute } from '../../support/cli.mjs';
import { findNode } from '../../support/real/node.mjs';
import { onDisk } from './compare.mjs';
import { afterAwait, intervalWith, microtask, shared } from './common-features.mjs';
import { Writer } from './writer.mjs';

/** A program takes its delays from one row: they race, or they lie far apart. */
const DELAYS = [[0], [0, 1], [0, 1, 2], [0, 5], [0, 30], [0, 30, 60], [25, 50, 75], [30]];

const delay = (w) => w.pick(w.setting('delays', () => w.pick(DELAYS)));

export function required(w, name, specifier = name) {
  w.need(`const ${name} = require('node:${specifier}');`);
  return name;
}

const emitter = (w) => shared(w, 'bus', `new ${required(w, 'EventEmitter', 'events')}()`);
const eventName = (w) => w.pick(["'a'", "'a'", "'b'"]);
const whenSettled = (w, promise, label) =>
  `${promise}.then(${w.callback(label)}, (error) => { ${w.log('failed', 'error.name')} });`;

function catchErrors(w) {
  w.need("process.on('uncaughtException', (error) => console.log('caught', error.message));");
}

/** @type {Record<string, import('./writer.mjs').Feature>} */
export const FEATURES = {
  timeout: { share: 0.7, write: (w) => `setTimeout(${w.callback('timeout')}, ${delay(w)});` },
  immediate: { share: 0.55, write: (w) => `setImmediate(${w.callback('immediate')});` },
  tick: { share: 0.4, write: (w) => `process.nextTick(${w.callback('tick')});` },
  microtask: { share: 0.4, write: microtask },
  interval: { share: 0.25, write: intervalWith(delay) },
  heldTimeout: {
    share: 0.2,
    write(w) {
      const timer = shared(w, 'timer');
      const set = () => `${timer} = setTimeout(${w.callback('held')}, ${delay(w)});`;
      return w.choose([
        set,
        set,
        () => `clearTimeout(${timer});`,
        () => `if (${shared(w, 'refreshes', '2')}-- > 0) ${timer}?.refresh();`,
        () => `${timer}?.unref();`,
      ]);
    },
  },
  heldImmediate: {
    share: 0.1,
    write(w) {
      const soon = shared(w, 'soon');
      const set = () => `${soon} = setImmediate(${w.callback('soon')});`;
      return w.choose([set, set, () => `clearImmediate(${soon});`, () => `${soon}?.unref();`]);
    },
  },
  block: {
    share: 0.12,
    write(w) {
      w.need('const block = (ms) => { const start = Date.now(); while (Date.now() - start < ms); };');
      return `block(${w.pick([3, 40])});`;
    },
  },
  throwing: {
    share: 0.18,
    write(w) {
      catchErrors(w);
      const thrower = `() => { ${w.body('thrower')} throw new Error('${w.fresh('e')}'); }`;
      return w.choose([
        () => `process.nextTick(${thrower});`,
        () => `queueMicrotask(${thrower});`,
        () => `setImmediate(${thrower});`,
        () => `setTimeout(${thrower}, ${delay(w)});`,
        () => `${required(w, 'fs')}.stat('.', ${thrower});`,
      ]);
    },
  },
  rejection: {
    share: 0.1,
    write(w) {
      if (w.setting('hearsRejections', () => w.chance(0.6))) {
        w.need("process.on('unhandledRejection', (error) => console.log('unhandled', error.message));");
      } else {
        catchErrors(w);
      }
      return `Promise.reject(new Error('${w.fresh('r')}'));`;
    },
  },
  emitter: {
    share: 0.2,
    write(w) {
      const emit = () => `if (${shared(w, 'emits', '4')}-- > 0) ${emitter(w)}.emit(${eventName(w)});`;
      const add = w.pick(['on', 'once', 'prependListener']);
      return w.choose([
        emit,
        emit,
        () => `${emitter(w)}.${add}(${eventName(w)}, ${w.callback('listener')});`,
        () => afterAwait(w, `EventEmitter.once(${emitter(w)}, ${eventName(w)})`, 'once'),
        () =>
          `(async () => { for await (const _ of EventEmitter.on(${emitter(w)}, ${eventName(w)})) ` +
          `{ ${w.body('each')} break; } ${w.log('left')} })();`,
      ]);
    },
  },
  timerPromises: {
    share: 0.15,
    write(w) {
      const timers = required(w, 'timers', 'timers/promises');
      const options = () =>
        w.chance(0.3) ? `{ signal: ${shared(w, 'stop', 'new AbortController()')}.signal }` : '{}';
      return w.choose([
        () => whenSettled(w, `${timers}.setTimeout(${delay(w)}, 0, ${options()})`, 'slept'),
        () => whenSettled(w, `${timers}.setImmediate(0, ${options()})`, 'yielded'),
        () =>
          `(async () => { for await (const _ of ${timers}.setInterval(${delay(w)})) ` +
          `{ ${w.body('period')} break; } ${w.log('left')} })();`,
        () => `${shared(w, 'stop', 'new AbortController()')}.abort();`,
      ]);
    },
  },
  files: {
    share: 0.25,
    write(w) {
      const fs = required(w, 'fs');
      const [name, args] = w.pick([
        ['stat', "'.'"],
        ['stat', "'.'"],
        ['access', '__filename'],
        ['readFile', '__filename'],
        ['readFile', "'missing.txt'"],
        ['writeFile', `'${w.fresh('out')}.txt', 'text'`],
      ]);
      return w.chance(0.7)
        ? `${fs}.${name}(${args}, ${w.callback(name)});`
        : whenSettled(w, `${fs}.promises.${name}(${args})`, name);
    },
  },
  processEvents: {
    share: 0.08,
    write: (w) =>
      w.choose([
        () => `process.once('beforeExit', ${w.callback('beforeExit')});`,
        () => `process.once('warning', ${w.callback('warning')}); process.emitWarning('careful');`,
        () => `import('node:path').then(${w.callback('imported')});`,
      ]),
  },
};

export function generate(seed) {
  const writer = new Writer(seed, FEATURES);
  // The first line that Node prints takes it milliseconds, and how many depends on the machine.
  writer.need("console.log('start');");
  return { code: `// host: node\n${writer.program()}` };
}

const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));
const LONGEST_WAIT_MS = 3;
const MOST_ATTEMPTS = 6;
/** What such a program prints depends on when the process ends, or on what it has loaded. */
const NEEDS_OWN_PROCESS = /unref|beforeExit|import\(/;

async function runInOwnProcess(node, file) {
  const args = ['-r', pathOf('report-waits.cjs'), file];
  const { stdout, stderr } = await execute(node, args, { cwd: path.dirname(file) });
  return { stdout, waited: Number(stderr.match(/^waited: (.*)/m)?.[1] ?? 0) };
}

function startWarmNode(node) {
  const child = spawn(node, [pathOf('warm-node.cjs')], { stdio: ['pipe', 'pipe', 'inherit'] });
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  async function run(file) {
    child.stdin.write(`${file}\n`);
    return JSON.parse((await answers.next()).value);
  }
  return { run, close: () => child.stdin.end() };
}

/**
 * The orders are those of a responsive host, so a run that had to wait long for a core is made again.
 * On a machine that stays busy, the run that waited least counts.
 */
async function runUnstarved(run) {
  let best = await run();
  for (let attempt = 1; attempt < MOST_ATTEMPTS && best.waited > LONGEST_WAIT_MS; attempt++) {
    const next = await run();
    if (next.waited < best.waited) best = next;
  }
  return best.stdout;
}

/** A warm Node runs most programs in one process: far sooner, and at the pace of a much quicker machine. */
export async function openEngine({ isWarm = false } = {}) {
  const node = findNode();
  const warm = isWarm ? startWarmNode(node) : undefined;
  const run = (program, count) =>
    onDisk(program, async (script) => {
      const file = script.replace(/js$/, 'cjs');
      await rename(script, file);
      const runOnce = () =>
        warm && !NEEDS_OWN_PROCESS.test(program.code) ? warm.run(file) : runInOwnProcess(node, file);
      const outputs = [];
      while (outputs.length < count) outputs.push(await runUnstarved(runOnce));
      return outputs;
    });
  return { run, close: () => warm?.close() };
}
