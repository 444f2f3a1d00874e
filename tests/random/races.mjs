// Holds the search for orders against every interleaving, on random programs whose threads share two cells.
//
//   node races.mjs COUNT

import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { mapInParallel } from '../support/cli.mjs';
import { ordersOf } from './hosts/compare.mjs';

/** Each is one access. `r` is the thread's own variable. */
const ACCESSES = {
  read: [(at) => `r = r * 3 + a[${at}];`, (r, cell) => [r * 3 + cell, cell]],
  write: [(at) => `a[${at}] = r + 1;`, (r) => [r, r + 1]],
  add: [(at) => `r += Atomics.add(a, ${at}, 2);`, (r, cell) => [r + cell, cell + 2]],
  claim: [(at) => `r += Atomics.compareExchange(a, ${at}, 0, 5);`, (r, cell) => [r + cell, cell || 5]],
};

const access = fc.tuple(fc.constantFrom(...Object.keys(ACCESSES)), fc.nat(1));
const threadsOf = (count, most) =>
  fc.array(fc.array(access, { minLength: 1, maxLength: most }), { minLength: count, maxLength: count });

function everyResult(threads, own = threads.map(() => 0), cells = [0, 0]) {
  if (threads.every((left) => left.length === 0)) return [`${own} ${cells}\n`];
  return threads.flatMap(([next, ...rest], id) => {
    if (!next) return [];
    const [name, at] = next;
    const [r, cell] = ACCESSES[name][1](own[id], cells[at]);
    return everyResult(threads.with(id, rest), own.with(id, r), cells.with(at, cell));
  });
}

/** The last thread is the page, once the workers have started. */
function programOf(threads) {
  const codeOf = (thread) => `let r = 0; ${thread.map(([name, at]) => ACCESSES[name][0](at)).join(' ')}`;
  const workers = threads.slice(0, -1);
  return {
    code: `const a = new Int32Array(new SharedArrayBuffer(8)), own = [];
      let left = ${threads.length};
      function report(id, r) { own[id] = r; if (--left === 0) console.log(own + ' ' + [a[0], a[1]]); }
      for (let id = 0; id < ${workers.length}; id++) {
        const worker = new Worker(id + '.js');
        worker.onmessage = ({ data }) => report(id, data);
        setTimeout(() => worker.postMessage(a), 100);
      }
      setTimeout(() => { ${codeOf(threads.at(-1))} report(${workers.length}, r); }, 100);`,
    files: Object.fromEntries(
      workers.map((thread, id) => [
        `${id}.js`,
        `onmessage = ({ data: a }) => { ${codeOf(thread)} postMessage(r); };`,
      ]),
    ),
  };
}

/** A search must list only real results, and all of them if it calls itself complete. */
export async function checkRaces(count) {
  const samples = fc.sample(fc.oneof(threadsOf(2, 4), threadsOf(3, 2)), { seed: 1, numRuns: count });
  const verdicts = await mapInParallel(samples, async (threads) => {
    const expected = new Set(everyResult(threads));
    const { outputs, complete } = await ordersOf(programOf(threads));
    const isRight =
      outputs.every((output) => expected.has(output)) && (!complete || outputs.length === expected.size);
    return {
      complete,
      wrong: isRight ? [] : `${JSON.stringify(threads)}: ${outputs.length} of ${expected.size}`,
    };
  });
  return {
    complete: verdicts.filter((each) => each.complete).length,
    wrong: verdicts.flatMap((each) => each.wrong),
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  console.log(await checkRaces(Number(process.argv[2] ?? 100)));
