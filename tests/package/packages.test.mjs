// The main job, done outside the checkout: from the archive, from `make install`, and from a fresh clone.
// tests/web does the same from the npm tarball.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { serve } from '../../web/serve.mjs';
import { launchChromium } from '../support/chromium.mjs';
import { execute, linesOf, ROOT } from '../support/cli.mjs';

const PROGRAM = `setTimeout(() => console.log('timer'));
(async () => { await null; console.log('await', new URL('https://a.example/b').pathname); })();
console.log('script', document.createElement('p').tagName);`;
const OUTPUT = ['script P', 'await /b', 'timer'];
const BUILD_MS = 30 * 60_000;
const START_MS = 120_000;

const scratch = mkdtempSync(path.join(tmpdir(), 'loopscope-package-'));
const inScratch = (...names) => path.join(scratch, ...names);
writeFileSync(inScratch('lesson.js'), PROGRAM);

let browser;
before(async () => {
  browser = await launchChromium();
});
after(async () => {
  await browser?.close();
  rmSync(scratch, { recursive: true });
});

async function succeed(program, ...args) {
  const { status, stdout, stderr } = await execute(program, args, { cwd: scratch, timeout: BUILD_MS });
  assert.equal(status, 0, `${program} ${args.join(' ')}\n${stdout}${stderr}`);
  return stdout;
}

/** Opens a page, waits for its first run, and gives the console of that or of `program`. */
async function outputAt(url, program) {
  const page = await browser.newPage();
  await page.goto(url, { timeout: START_MS });
  await page.waitForFunction(() => document.querySelector('loop-scope')?.stepCount > 0, null, {
    timeout: START_MS,
  });
  const output = await page.evaluate(async (code) => {
    const element = document.querySelector('loop-scope');
    if (code) await element.load({ code });
    return element.output;
  }, program);
  await page.close();
  return output;
}

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => statSync(path.join(folder, name)).isFile())
    .sort();

describe('the archive', () => {
  const unpacked = (name) => inScratch('unpacked', name);

  before(async () => {
    const folder = path.join(ROOT, 'build/package');
    const [archive] = readdirSync(folder).filter((name) => name.endsWith('.tar.gz'));
    await succeed(
      'tar',
      '-xf',
      path.join(folder, archive),
      '--strip-components=1',
      '--one-top-level=unpacked',
    );
  });

  it('has a command line that runs a program, and the lessons', async () => {
    assert.deepEqual(linesOf(await succeed(unpacked('bin/loopscope'), 'run', 'lesson.js')), OUTPUT);
    assert.deepEqual(filesIn(unpacked('share/loopscope/examples')), filesIn(path.join(ROOT, 'examples')));
  });

  it('exports a page that runs from disk', async () => {
    await succeed(unpacked('bin/loopscope'), 'export', 'lesson.js', '-o', 'page.html');
    assert.deepEqual(await outputAt(pathToFileURL(inScratch('page.html')).href), OUTPUT);
  });

  it('has a site that runs a program', async (t) => {
    const server = await serve(unpacked('share/loopscope/site'));
    t.after(server.close);
    assert.deepEqual(await outputAt(server.url, PROGRAM), OUTPUT);
  });

  it('has a desktop program that draws one', async () => {
    await succeed(
      'xvfb-run',
      '-a',
      unpacked('bin/loopscope-desktop'),
      'lesson.js',
      '--step',
      '5',
      '--png',
      'window.png',
    );
    assert.equal(readFileSync(inScratch('window.png')).toString('latin1', 1, 4), 'PNG');
  });

  it('has the notices of what the programs and the site contain', () => {
    for (const name of ['duktape', 'quickjs-libregexp', 'imgui', 'acorn', 'cxxopts']) {
      assert.match(readFileSync(unpacked(`share/doc/loopscope/licenses/${name}.txt`), 'utf8'), /Copyright/);
    }
    const notices = readFileSync(unpacked('share/loopscope/site/THIRD-PARTY-NOTICES.txt'), 'utf8');
    for (const name of [/duktape/i, /imgui/i, /sdl/i, /emscripten/i, /codemirror/i])
      assert.match(notices, name);
  });

  it('holds what `make install` installs', async () => {
    await succeed('make', '-C', ROOT, 'install', `PREFIX=${inScratch('my prefix')}`);
    assert.deepEqual(filesIn(inScratch('my prefix')), filesIn(unpacked('.')));
    assert.deepEqual(
      linesOf(await succeed(inScratch('my prefix/bin/loopscope'), 'run', 'lesson.js')),
      OUTPUT,
    );
  });
});

it('`make run` in a fresh clone serves a site that runs a program', { timeout: BUILD_MS }, async (t) => {
  await succeed('git', 'clone', '--quiet', pathToFileURL(ROOT).href, 'clone');
  // In a process group of its own, so that the server ends with make.
  const make = spawn('make', ['run'], {
    cwd: inScratch('clone'),
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const exited = once(make, 'exit');
  t.after(() => {
    if (make.exitCode === null) process.kill(-make.pid);
    return exited;
  });

  const log = [];
  for await (const line of createInterface(make.stdout)) {
    const [url] = line.match(/http:\/\/(127\.0\.0\.1|localhost):\d+\S*/) ?? [];
    if (url) return assert.deepEqual(await outputAt(url, PROGRAM), OUTPUT);
    log.push(line);
  }
  assert.fail(`make ended without an address:\n${log.slice(-40).join('\n')}`);
});
