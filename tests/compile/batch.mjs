// Feeds programs to run_batch, which lies beside the command line.

import path from 'node:path';
import { execute, LOOPSCOPE, linesOf } from '../support/cli.mjs';

const RUN_BATCH = path.join(path.dirname(LOOPSCOPE), 'run_batch');

/** Resolves to { status, isSyntaxError, message, output, uncaught } for each { code, module, files }. */
export async function runBatch(programs) {
  const results = [];
  while (results.length < programs.length) {
    const input = programs.slice(results.length).map((program) => `${JSON.stringify(program)}\n`);
    const { status, stdout, stderr } = await execute(RUN_BATCH, [], { input: input.join('') });
    if (status === 'ENOENT') throw new Error(`${RUN_BATCH} has not been built.`);
    results.push(...linesOf(stdout).map((line) => JSON.parse(line)));
    // A crash is the result of the program that was running. The others get a new process.
    if (results.length < programs.length) {
      results.push({ status, message: `crashed: ${stderr}`, output: [], uncaught: [] });
    }
  }
  return results;
}
