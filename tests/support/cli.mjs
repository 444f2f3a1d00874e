// Runs the native command line for tests. $LOOPSCOPE names another build of it.

import { execFile } from 'node:child_process';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const LOOPSCOPE = path.resolve(ROOT, process.env.LOOPSCOPE ?? 'build/native/loopscope');

const HUNG_MS = 120_000;

/** Resolves to { status, stdout, stderr }. If a signal ended the program, `status` is its name. */
export function execute(program, args, { input = '', ...options } = {}) {
  return new Promise((resolve) => {
    const settings = { maxBuffer: 1 << 29, timeout: HUNG_MS, ...options };
    const child = execFile(program, args, settings, (error, stdout, stderr) =>
      resolve({ status: error ? (error.signal ?? error.code) : 0, stdout, stderr }),
    );
    child.stdin.on('error', () => {}).end(input);
  });
}

export const loopscope = (args, options) => execute(LOOPSCOPE, args, options);

export const linesOf = (text) => text.split('\n').slice(0, -1);

/** The objects that `loopscope steps` prints. */
export async function stepsOf(file, ...flags) {
  const { stdout } = await loopscope(['steps', file, ...flags]);
  return linesOf(stdout).map((line) => JSON.parse(line));
}

/** Like `Promise.all(items.map(work))`, with one item in progress for each core. */
export async function mapInParallel(items, work) {
  const results = [];
  const pending = items.entries();
  const drain = async () => {
    for (const [index, item] of pending) results[index] = await work(item);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, drain));
  return results;
}
