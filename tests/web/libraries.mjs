// Real libraries in the page: what loads when, clicks on what they render, and exported pages.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  button,
  download,
  eventually,
  findMagenta,
  firstRun,
  load,
  newPage,
  openFromDisk,
  openSite,
  read,
  seek,
  siteUrl,
  write,
} from './support.mjs';

const REACT_COUNTER = {
  name: 'counter.jsx',
  html: '<div id="root"></div>',
  code: `import { useState } from 'react';
import { createRoot } from 'react-dom/client';
function Counter() {
  const [count, setCount] = useState(0);
  console.log('render', count);
  return <button style={{ background: '#ff00ff' }} onClick={() => setCount(count + 1)}>Clicked {count}</button>;
}
createRoot(document.querySelector('#root')).render(<Counter />);`,
};

const VUE_LIST = {
  html: `<ul id="app">
  <li v-for="(item, at) in items" :key="item" :style="at ? '' : 'background: #ff00ff'" @click="items.shift()">{{ item }}</li>
</ul>`,
  code: `import { createApp } from 'vue';
createApp({
  data: () => ({ items: ['a', 'b', 'c'] }),
  updated: () => console.log(document.querySelector('#app').textContent.trim()),
}).mount('#app');`,
};

async function clickInPanel(page) {
  await seek(page, 1e9);
  await page.locator('canvas').click({ position: await findMagenta(page) });
}

describe('libraries', () => {
  it('are downloaded only when they are imported, and a React counter counts its clicks', async (t) => {
    const page = await newPage(t);
    const packs = new Set();
    page.context().on('request', (request) => packs.add(/\/(library-.*)\.js/.exec(request.url())?.[1] ?? ''));
    await page.goto(await siteUrl());
    await firstRun(page);
    assert.deepEqual([...packs], ['']);

    await load(page, REACT_COUNTER);
    assert.deepEqual([...packs].sort(), ['', 'library-react', 'library-react-dom']);
    await clickInPanel(page);
    await eventually(() => read(page, 'output'), ['render 0', 'render 1']);
    await clickInPanel(page);
    await eventually(() => read(page, 'output'), ['render 0', 'render 1', 'render 2']);
  });

  it('let a Vue list be clicked, and go into an exported page only if they are used', async (t) => {
    const page = await openSite(t, { program: VUE_LIST });
    await clickInPanel(page);
    await eventually(() => read(page, 'output'), ['bc']);

    await button(page, 'Share').click();
    const exported = await openFromDisk(t, await download(page, 'Offline page (HTML)'));
    await eventually(() => read(exported, 'output'), ['bc']);
    await write(exported, "import 'lodash';");
    await exported.getByText('This page was exported without Lodash').first().waitFor();
  });
});
