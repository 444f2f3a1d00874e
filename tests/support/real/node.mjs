// Runs a program in the Node that loopscope follows, whichever Node runs the tests.

import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cp, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { execute } from '../cli.mjs';

const MAJOR = 24;
const HUNG_MS = 30_000;
const SEND_REQUESTS = fileURLToPath(new URL('send-requests.cjs', import.meta.url));

/** $REAL_NODE, or this Node if it is the right one, or else conda-forge's, which is installed in the cache. */
export function findNode() {
  if (process.env.REAL_NODE) return process.env.REAL_NODE;
  if (process.version.startsWith(`v${MAJOR}.`)) return process.execPath;
  const cache = process.env.XDG_CACHE_HOME ?? path.join(homedir(), '.cache');
  const prefix = path.join(cache, 'loopscope', `node${MAJOR}`);
  const node = path.join(prefix, 'bin', 'node');
  if (existsSync(node)) return node;
  try {
    execFileSync('micromamba', ['create', '-qy', '-p', prefix, '-c', 'conda-forge', `nodejs=${MAJOR}`]);
  } catch (cause) {
    throw new Error(`Node ${MAJOR} is needed: name it in $REAL_NODE, or install micromamba`, { cause });
  }
  return node;
}

/**
 * @param {import('./program.mjs').Program} program
 * @param {string[]} [flags] Node's own.
 * @returns {Promise<import('./program.mjs').Run>}
 */
export async function runInNode({ file, name, source, folder, requests = [] }, flags = []) {
  const scratch = await mkdtemp(path.join(tmpdir(), 'loopscope-'));
  try {
    // Runs overlap, so each has its own files to write to.
    if (folder) await cp(folder, scratch, { recursive: true });
    // A module stays where it finds its packages. A .cjs copy is CommonJS whatever a package.json may say.
    const staysInPlace = file && !name.endsWith('.js') && !folder;
    const entry = staysInPlace ? file : path.join(scratch, name.replace(/\.js$/, '.cjs'));
    if (!staysInPlace) await writeFile(entry, source);
    const client = requests.length > 0 ? ['--require', SEND_REQUESTS] : [];
    const env = { ...process.env, LOOPSCOPE_REQUESTS: JSON.stringify(requests) };
    const options = { cwd: scratch, env, timeout: HUNG_MS };
    const { status, stdout, stderr } = await execute(findNode(), [...flags, ...client, entry], options);
    if (typeof status !== 'number') throw new Error('did not end by itself');
    const reason = stderr.match(/^\w*Error\b.*/m)?.[0] ?? `exit code ${status}`;
    const stacks = [...stderr.matchAll(/^stack: (.*)/gm)].map((match) => match[1]);
    return { stdout, uncaught: status === 0 ? [] : [reason], stacks };
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
