// Holds our orders against what a real engine printed in repeated runs.

import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { loopscope } from '../../support/cli.mjs';

/**
 * @typedef {{ code: string, html?: string, files?: Record<string, string> }} Program
 * @typedef {Record<string, number>} Tally How many runs printed each output.
 *
 * @typedef {object} Engine
 * @property {(program: Program, count: number) => Promise<string[]>} run The output of each run.
 * @property {() => unknown} close
 *
 * @typedef {object} Host What NAME.mjs in this folder exports.
 * @property {(seed: number) => Program} generate
 * @property {(options: { isWarm?: boolean }) => Promise<Engine>} openEngine
 */

/** An output is the usual one if it has this share of the runs. Below that, any may come first. */
const USUAL_SHARE = 0.9;

/** @returns {Promise<Host>} */
export const loadHost = (name) => import(`./${name}.mjs`);

/** @param {Tally} tally @param {string[]} outputs */
export function addRuns(tally, outputs) {
  for (const output of outputs) tally[output] = (tally[output] ?? 0) + 1;
  return tally;
}

/** @param {Tally} tally */
export const runsIn = (tally) => Object.values(tally).reduce((sum, count) => sum + count, 0);

/** Calls `use` with the path of the program's script, in a folder that lasts as long. */
export async function onDisk({ code, html, files = {} }, use) {
  const folder = await mkdtemp(path.join(tmpdir(), 'loopscope-'));
  try {
    const all = { ...files, 'main.js': code, ...(html && { 'main.html': html }) };
    for (const [name, text] of Object.entries(all)) await writeFile(path.join(folder, name), text);
    return await use(path.join(folder, 'main.js'));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** @param {Program} program */
export async function ordersOf(program) {
  const { stdout, stderr } = await onDisk(program, (file) => loopscope(['orders', file, '--json']));
  const { orders = [], complete = false, usualRun = 'unusable' } = stdout ? JSON.parse(stdout) : {};
  const outputs = orders.map(({ output }) => output.map((line) => `${line}\n`).join(''));
  return { outputs, complete, failure: usualRun === 'unusable' ? stderr.trim() || usualRun : undefined };
}

const inOneLine = (output = '') => output.trim().replaceAll('\n', ' | ');

/**
 * Undefined if all is well. `beyond` is a real output that a search did not reach, and said that it might not.
 * @param {Awaited<ReturnType<typeof ordersOf>>} ours
 * @param {Tally} tally
 * @returns {{ kind: 'failed' | 'missing' | 'beyond' | 'unusual', text: string } | undefined}
 */
export function judge({ outputs, complete, failure }, tally, { isWarm = false } = {}) {
  if (failure) return { kind: 'failed', text: failure };
  const runs = runsIn(tally);
  const real = Object.keys(tally).sort((first, second) => tally[second] - tally[first]);
  const finding = (kind, output) => ({
    kind,
    text: `${tally[output]} of ${runs} runs\n  real: ${inOneLine(output)}\n  ours: ${inOneLine(outputs[0])}`,
  });
  const missing = real.find((output) => !outputs.includes(output));
  if (missing !== undefined && complete) return finding('missing', missing);
  const hasUsual = !isWarm && tally[real[0]] >= USUAL_SHARE * runs;
  if (hasUsual && outputs[0] !== real[0]) return finding('unusual', real[0]);
  return missing === undefined ? undefined : finding('beyond', missing);
}
