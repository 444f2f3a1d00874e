// Compares random programs of a host with the real engine. HOST names a file of this folder: browser, node,
// node-streams or node-sockets.
//
//   node run.mjs HOST COUNT [FIRST_SEED]   lists the differences
//   node run.mjs HOST --print SEED         prints one program
//
//   --keep FILE   Keeps the real outputs there, and runs only the programs that it lacks.
//   --runs N      How often the real engine runs each program (3).
//   --confirm N   How often in all, if our first order is not what those runs printed (20).
//   --warm        Lets the engine run many programs in one process. That says nothing of which order is usual.
//   --record      Writes the programs with their real outputs to HOST.recorded.json, which the tests read.

import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { addRuns, judge, loadHost, ordersOf, runsIn } from './compare.mjs';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    print: { type: 'string' },
    keep: { type: 'string' },
    runs: { type: 'string', default: '3' },
    confirm: { type: 'string', default: '20' },
    warm: { type: 'boolean' },
    record: { type: 'boolean' },
  },
});
const [hostName, count = '100', firstSeed = '1'] = positionals;
const mode = { isWarm: flags.warm };
const host = await loadHost(hostName);

/** By the program's JSON, so that a change to a generator outdates only the programs that it changes. */
function readKept() {
  const lines = flags.keep && existsSync(flags.keep) ? readFileSync(flags.keep, 'utf8').split('\n') : [];
  const entries = lines.filter(Boolean).map((line) => JSON.parse(line));
  return new Map(entries.map(({ program, tally }) => [JSON.stringify(program), tally]));
}

async function compareAll(engine) {
  const kept = readKept();
  const totals = { failed: 0, missing: 0, unusual: 0, beyond: 0, complete: 0, racing: 0 };
  const recorded = [];
  for (let seed = Number(firstSeed); seed < Number(firstSeed) + Number(count); seed++) {
    const program = host.generate(seed);
    const tally = kept.get(JSON.stringify(program)) ?? {};
    const runUpTo = async (runs) => {
      if (runsIn(tally) >= runs) return;
      addRuns(tally, await engine.run(program, runs - runsIn(tally)));
      if (flags.keep) appendFileSync(flags.keep, `${JSON.stringify({ program, tally })}\n`);
    };
    await runUpTo(Number(flags.runs));
    const ours = await ordersOf(program);
    if (judge(ours, tally, mode)?.kind === 'unusual') await runUpTo(Number(flags.confirm));

    const finding = judge(ours, tally, mode);
    if (finding) {
      totals[finding.kind]++;
      console.log(`seed ${seed}, ${finding.kind}: ${finding.text}`);
    }
    totals.complete += Number(ours.complete);
    totals.racing += Number(Object.keys(tally).length > 1);
    recorded.push({ seed, program, tally });
  }
  if (flags.record) {
    const file = new URL(`${hostName}.recorded.json`, import.meta.url);
    writeFileSync(file, `[\n${recorded.map((entry) => JSON.stringify(entry)).join(',\n')}\n]\n`);
  }
  return totals;
}

if (flags.print) {
  const { code, html, files = {} } = host.generate(Number(flags.print));
  console.log(code);
  for (const [name, text] of Object.entries({ ...(html && { 'main.html': html }), ...files })) {
    console.log(`/* ${name}\n${text}\n*/`);
  }
} else {
  const engine = await host.openEngine(mode);
  const totals = await compareAll(engine).finally(() => engine.close());
  console.log(`${count} programs:`, JSON.stringify(totals));
  process.exitCode = totals.failed + totals.missing + totals.unusual === 0 ? 0 : 1;
}
