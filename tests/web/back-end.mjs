// A Node server and stdin, in the page.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import {
  button,
  eventually,
  firstRun,
  fixture,
  LAPTOP,
  load,
  openSite,
  PHONE,
  read,
  seek,
} from './support.mjs';

const SERVER = `// host: node
require('http').createServer((request, response) => {
  console.log(request.method, request.url);
  response.end('hello');
}).listen(3000);`;

const goToEnd = async (page) => seek(page, (await read(page, 'stepCount')) - 1);

async function send(page, field, text) {
  if (!(await button(page, 'Inputs').isVisible())) await button(page, 'Enlarge the console').click();
  await button(page, 'Inputs').click();
  await page.getByLabel(field).fill(text);
  await page.getByLabel(field).press('Enter');
}

for (const [name, size] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  it(`a request is sent by hand on a ${name}, and outlasts a reload`, async (t) => {
    const page = await openSite(t, { program: { code: SERVER }, ...size });
    await goToEnd(page);
    assert.match((await read(page, 'state')).say, /waiting for requests/);
    await send(page, /A request/, 'delete /users/7');
    await eventually(() => read(page, 'output'), ['DELETE /users/7']);
    await goToEnd(page);
    const [{ stage, status, body }] = (await read(page, 'state')).requests;
    assert.deepEqual([stage, status, body], ['answered', '200 OK', 'hello']);
    await page.reload();
    await firstRun(page);
    assert.deepEqual(await read(page, 'output'), ['DELETE /users/7']);
  });
}

it('a line is typed into stdin, which is then ended', async (t) => {
  const code = `// host: node
require('readline').createInterface({ input: process.stdin }).on('line', console.log).on('close', () => console.log('bye'));`;
  const page = await openSite(t, { program: { code } });
  await goToEnd(page);
  await send(page, 'A line for stdin', 'سلام');
  await eventually(() => read(page, 'output'), ['سلام']);
  await goToEnd(page);
  await button(page, 'End stdin').click();
  await eventually(() => read(page, 'output'), ['سلام', 'bye']);
});

it('a link with a request and a line still opens', async (t) => {
  const page = await openSite(t, { place: fixture('link-v2-node-inputs.txt') });
  assert.deepEqual(await read(page, 'output'), ['GET /kept', 'typed']);
});

it('a Node program downloads only the modules that it uses', async (t) => {
  const page = await openSite(t, { serviceWorkers: 'block' });
  const bundles = new Set();
  page.context().on('request', (request) => bundles.add(/node-\w+(?=\.js)/.exec(request.url())?.[0]));
  const has = (...names) => names.map((name) => bundles.has(`node-${name}`));
  await load(page, { code: '// host: node\nprocess.nextTick(() => console.log(1));' });
  assert.deepEqual(has('streams', 'net'), [false, false]);
  await load(page, { code: SERVER });
  assert.deepEqual(has('streams', 'net', 'zlib', 'threads'), [true, true, false, false]);
});
