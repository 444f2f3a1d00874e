// For how many ms this process's threads have been ready to run, and had no core. Only Linux knows that.

const { existsSync, readdirSync, readFileSync } = require('node:fs');

const THREADS = '/proc/self/task';

const waitOf = (thread) => Number(readFileSync(`${THREADS}/${thread}/schedstat`, 'utf8').split(' ')[1]) / 1e6;

const isKnown = existsSync(`${THREADS}/${process.pid}/schedstat`);
// Those that are there before any program, but for the main one, are V8's helpers.
const helpers = isKnown ? readdirSync(THREADS).filter((thread) => thread !== `${process.pid}`) : [];
const threads = () => (isKnown ? readdirSync(THREADS).filter((thread) => !helpers.includes(thread)) : []);

/** Returns a function that tells the longest wait of any thread since now. */
exports.watchWaits = () => {
  const before = new Map(threads().map((thread) => [thread, waitOf(thread)]));
  return () => Math.max(0, ...threads().map((thread) => waitOf(thread) - (before.get(thread) ?? 0)));
};
