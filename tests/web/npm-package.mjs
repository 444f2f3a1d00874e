import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { it } from 'node:test';
import { execute, ROOT } from '../support/cli.mjs';
import { eventually, folderOf, newPage, ORDER_OUTPUT, ORDER_PROGRAM, read, serveFolder } from './support.mjs';

const USE = `import type { Host, StepState } from 'loopscope';
const element = document.createElement('loop-scope');
await element.load({ code: '', files: { 'a.js': '' } });
export const state: StepState | null = element.state;
element.addEventListener('loopscope-score', (event) => event.detail.right);
export const host: Host = 'node';
// @ts-expect-error: there are two hosts.
export const other: Host = 'deno';
// @ts-expect-error: a step is a number.
element.step = 'end';`;

it('the npm package works outside the checkout, with its types and notices', async (t) => {
  const project = folderOf({
    'package.json': '{ "type": "module" }',
    'use.ts': USE,
    'index.html': `<!doctype html><script type="module" src="node_modules/loopscope/dist/loopscope.js"></script>
      <loop-scope><pre>${ORDER_PROGRAM}</pre></loop-scope>`,
  });
  const run = async (cwd, program, ...args) => {
    const { status, stdout, stderr } = await execute(program, args, { cwd });
    assert.equal(status, 0, stdout + stderr);
    return stdout.trim().split('\n').at(-1);
  };
  const tarball = await run(path.join(ROOT, 'web'), 'npm', 'pack', '--pack-destination', project);
  await run(project, 'npm', 'install', '--offline', '--no-audit', '--no-fund', `./${tarball}`);
  await run(
    project,
    path.join(ROOT, 'node_modules/.bin/tsc'),
    '--strict',
    '--noEmit',
    '--skipDefaultLibCheck',
    '--module',
    'nodenext',
    'use.ts',
  );

  const notices = readFileSync(
    path.join(project, 'node_modules/loopscope/dist/THIRD-PARTY-NOTICES.txt'),
    'utf8',
  );
  for (const name of ['duktape', 'imgui', 'acorn', '@codemirror/view'])
    assert.ok(notices.includes(`\n${name}\n`), name);
  const page = await newPage(t);
  await page.goto(await serveFolder(project));
  await eventually(() => read(page, 'output'), ORDER_OUTPUT);
});
