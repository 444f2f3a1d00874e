// Loaded before a program. At its exit, tells for how many ms its threads were ready to run and had no core.
// Only Linux knows that.

const { existsSync, readdirSync, readFileSync, writeSync } = require('node:fs');

const THREADS = '/proc/self/task';

const waitOf = (thread) => Number(readFileSync(`${THREADS}/${thread}/schedstat`, 'utf8').split(' ')[1]) / 1e6;

if (existsSync(`${THREADS}/${process.pid}/schedstat`)) {
  const before = new Map(readdirSync(THREADS).map((thread) => [thread, waitOf(thread)]));
  process.on('exit', () => {
    // Those that are there before the program, but for the main one, are V8's helpers.
    const threads = readdirSync(THREADS).filter((thread) => thread === `${process.pid}` || !before.has(thread));
    const waits = threads.map((thread) => waitOf(thread) - (before.get(thread) ?? 0));
    writeSync(2, `\nwaited: ${Math.max(...waits)}\n`);
  });
}
