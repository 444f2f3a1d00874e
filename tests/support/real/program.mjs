// A program as a real engine is given it.

import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { buildSync } from 'esbuild';
import { PROGRAM_EXTENSION } from '../../conformance/cases.mjs';
import { actsIn } from './acts.mjs';

/**
 * @typedef {{ stdout: string, uncaught: string[], stacks: string[] }} Run
 * @typedef {{ method: string, path: string, at: number }} Request
 * @typedef {object} Program
 * @property {string} name The script's.
 * @property {string} source What the engine runs.
 * @property {string} html The body's markup.
 * @property {boolean} isModule
 * @property {boolean} inNode
 * @property {import('./acts.mjs').Act[]} inputs Earliest first.
 * @property {Request[]} [requests] For its server.
 * @property {string} [file] Its absolute path, if it is on disk.
 * @property {string} [folder] What it can read.
 */

const IMPORTS = /^(import|export)\b(?!\s*[(.])/m;
const IMPORTS_A_PACKAGE = /^(import|export)\b(?:[^'";]*\bfrom)?\s*['"][\w@][^'":]*['"]/m;

/** @param {string} line @returns {Request} */
function readRequest(line) {
  const [, method, target, time] = line.match(/^\/\/ request: ([A-Z]+) (\/\S*) @ (\d+)\s*$/) ?? [];
  if (!time) throw new Error(`only a request like "GET /path @ 10" can be recorded: ${line}`);
  return { method, path: target, at: Number(time) };
}

/** @returns {Program} */
export function programFrom({ code, html = '', name = 'main.js' }) {
  const header = (code.match(/^(?:\/\/.*\r?\n)*/)?.[0] ?? '').split(/\r?\n/);
  return {
    name,
    source: code,
    html,
    // JSX imports its runtime, so it is always a module.
    isModule: IMPORTS.test(code) || /\.(m[jt]s|[jt]sx)$/.test(name),
    inNode: header.some((line) => line.trim() === '// host: node'),
    inputs: actsIn(header),
    requests: header.filter((line) => line.startsWith('// request:')).map(readRequest),
  };
}

/** Plain JavaScript, with production builds of the packages that are installed in the working directory. */
function compile(file, isModule) {
  return buildSync({
    entryPoints: [file],
    write: false,
    logLevel: 'silent',
    ...(isModule && { bundle: true, format: 'esm' }),
    jsx: 'automatic',
    define: { 'process.env.NODE_ENV': '"production"' },
    nodePaths: [path.resolve('node_modules')],
    tsconfigRaw: {}, // Ignores any tsconfig.json above the case.
  }).outputFiles[0].text;
}

/** @returns {Program} */
export function readProgram(target) {
  const file = path.resolve(target);
  const stem = file.replace(PROGRAM_EXTENSION, '');
  const code = readFileSync(file, 'utf8');
  const html = existsSync(`${stem}.html`) ? readFileSync(`${stem}.html`, 'utf8') : '';
  const program = programFrom({ code, html, name: path.basename(file) });
  // Node strips types and finds packages by itself.
  const needsCompiling = !program.inNode && (!/\.m?js$/.test(file) || IMPORTS_A_PACKAGE.test(code));
  return {
    ...program,
    source: needsCompiling ? compile(file, program.isModule) : code,
    file,
    folder: existsSync(`${stem}.files`) ? `${stem}.files` : undefined,
  };
}
