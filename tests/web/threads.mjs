// Threads that share memory, in the page: the engine with fibers, and the learner as the scheduler.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import {
  button,
  download,
  eventually,
  firstRun,
  LAPTOP,
  load,
  openFromDisk,
  openSite,
  read,
  seek,
  shareTexts,
} from './support.mjs';

const BUSY = 'const end = Date.now() + 300; while (Date.now() < end); postMessage(0);';
const HEAVY = (count) => ({
  code: `for (let i = 0; i < ${count}; i++) new Worker('w.js').onmessage = () => console.log('done', i);`,
  files: { 'w.js': BUSY },
});

it('only a run that suspends one thread for another downloads the engine with fibers', async (t) => {
  const page = await openSite(t);
  const downloads = [];
  page.context().on('request', (request) => downloads.push(request.url()));
  const hasFibers = () => downloads.some((url) => url.endsWith('engine-threads.wasm'));
  await load(page, HEAVY(1));
  assert.deepEqual([await read(page, 'output'), hasFibers()], [['done 0'], false]);
  await load(page, HEAVY(2));
  assert.deepEqual([(await read(page, 'output')).sort(), hasFibers()], [['done 0', 'done 1'], true]);

  await button(page, 'Share').click();
  const exported = await openFromDisk(t, await download(page, 'Offline page (HTML)'));
  await eventually(async () => (await read(exported, 'output')).length, 2);
});

it('a learner loses an update by choosing threads, and a link keeps that', async (t) => {
  const page = await openSite(t, { place: '#lesson=race-for-a-cell', ...LAPTOP });
  assert.deepEqual(await read(page, 'output'), ['total 2']);
  await button(page, 'Settings').click();
  await page.getByLabel('Show the run as text').check();
  await page.keyboard.press('Escape');
  await page.evaluate(() => {
    const element = document.querySelector('loop-scope');
    while (!element.state.say.startsWith('Worker 1 reads 0')) element.step++;
  });
  assert.equal(await page.locator('.thread-line:visible').getAttribute('data-threads'), 'worker 1');
  await page.getByRole('button', { name: 'Step: worker 2' }).click();
  await eventually(() => read(page, 'output'), ['total 1']);
  await seek(page, (await read(page, 'stepCount')) - 1);
  await page.getByText('You have met the challenge.').waitFor();

  const { link } = await shareTexts(page);
  await page.goto('about:blank');
  await page.goto(link);
  await firstRun(page);
  assert.deepEqual(await read(page, 'output'), ['total 1']);
});
