// Records every name that real Chromium and real Node have, as the data from which the engine refuses what it
// does not simulate. Run it with the Node that is to be recorded.
//
//   node record.mjs [window | worker | node]...

import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { launchChromium } from '../support/chromium.mjs';
import { writeData } from './data.mjs';
import { describeSurface } from './describe.mjs';
import { OF_THE_LANGUAGE, sourceOfSamples } from './samples.mjs';

/** An engine cannot list the events that have no `on…` property. */
const EVENTS_WITHOUT_HANDLERS = 'compositionend compositionstart compositionupdate';
const PROCESS_EVENTS = 'disconnect message multipleResolves worker workerMessage';

/** The source of a promise for the shapes. `prepare` may add to `roots` and `samples`. */
const probe = (host, prepare = '') => `(async () => {
  const roots = {};
  ${sourceOfSamples(host)}
  for (const instance of [${OF_THE_LANGUAGE}]) samples.push(['', instance]);
  for (const name of Object.getOwnPropertyNames(globalThis).filter((name) => /.Event$/.test(name))) {
    try { samples.push(['', new globalThis[name]('a')]); } catch {}
  }
  ${prepare}
  return (${describeSurface})(roots, samples);
})()`;

/** Nor can it list its tags. TypeScript's types of the DOM do. */
function htmlTags() {
  const types = readFileSync(createRequire(import.meta.url).resolve('typescript/lib/lib.dom.d.ts'), 'utf8');
  const maps = types.match(/^interface HTMLElement(Deprecated)?TagNameMap \{[^}]*/gm);
  return maps.flatMap((map) => map.match(/(?<=")\w+(?=":)/g)).sort();
}

/** Runs in the page. */
function describeTags(tags) {
  const groups = Object.groupBy(tags, (tag) => document.createElement(tag).constructor.name);
  return Object.fromEntries(Object.entries(groups).map(([name, group]) => [name, group.join(' ')]));
}

/** Runs in the page. A shorthand is told by the properties that setting it sets. */
function describeCss() {
  const { style } = document.createElement('div');
  const css = { longhands: [], shorthands: {} };
  const keys = [];
  for (const key in style) keys.push(key);
  for (const key of keys.sort()) {
    const name = key.replace(/^webkit/, '-webkit').replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    style.cssText = `${name}: inherit`;
    if (style[0] === name) css.longhands.push(name);
    else if (style.length > 0) css.shorthands[name] = [...style].join(' ');
  }
  return { ...css, longhands: css.longhands.join(' ') };
}

async function recordChromium(hosts) {
  const server = createServer((request, response) => {
    response.setHeader('content-type', request.url === '/' ? 'text/html' : 'text/javascript');
    response.end(request.url === '/' ? '<!doctype html><link rel="icon" href="data:,"><body>' : '');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const browser = await launchChromium();
  const engine = `Chromium ${Number.parseInt(browser.version(), 10)}`;
  async function open(options) {
    const page = await browser.newPage(options);
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    return page;
  }
  try {
    if (hosts.includes('window')) {
      const page = await open();
      const tags = htmlTags();
      const elements = `for (const tag of ${JSON.stringify(tags)}) samples.push(['', document.createElement(tag)]);`;
      const shapes = await page.evaluate(
        probe('window', `${elements} samples.push(['', document.body.style]);`),
      );
      const touchScreen = await open({ hasTouch: true });
      const touch = await touchScreen.evaluate('Object.keys(window).filter((key) => /^ontouch/.test(key))');
      const events = [EVENTS_WITHOUT_HANDLERS, ...touch.map((key) => key.slice(2)).sort()].join(' ');
      writeData('window', { engine, events, shapes });
      writeData('tags', await page.evaluate(describeTags, tags));
      writeData('css', await page.evaluate(describeCss));
    }
    if (hosts.includes('worker')) {
      const page = await open();
      const [worker] = await Promise.all([
        page.waitForEvent('worker'),
        page.evaluate('void new Worker("a.js")'),
      ]);
      writeData('worker', { engine, events: '', shapes: await worker.evaluate(probe('worker')) });
    }
  } finally {
    await browser.close();
    server.close().closeAllConnections();
  }
}

function recordNode() {
  // `domain` changes EventEmitter and `process` as it loads.
  const program = `
    const modules = require('module').builtinModules.filter((name) => !name.startsWith('_')).sort();
    const addModules = (roots) => {
      for (const name of modules.filter((name) => !/^(domain|repl|sys)$/.test(name))) {
        roots['node:' + name.replace('node:', '')] = require(name);
      }
    };
    ${probe('node', 'addModules(roots);')}.then((shapes) => {
      const signals = Object.keys(require('os').constants.signals).sort();
      const events = [${JSON.stringify(PROCESS_EVENTS)}, ...signals].join(' ');
      const ofEveryContext = require('vm').runInNewContext('Object.getOwnPropertyNames(this)');
      const language = ofEveryContext.sort().join(' ');
      const engine = 'Node ' + parseInt(process.versions.node);
      const data = { engine, language, modules: modules.join(' '), events, shapes };
      require('fs').writeFileSync('out.json', JSON.stringify(data));
      process.exit();
    });`;
  // From a file, because `node -e` makes every module a global.
  const cwd = mkdtempSync(path.join(tmpdir(), 'surface-'));
  try {
    writeFileSync(path.join(cwd, 'probe.cjs'), program);
    execFileSync(process.execPath, ['--no-warnings', 'probe.cjs'], { cwd });
    writeData('node', JSON.parse(readFileSync(path.join(cwd, 'out.json'), 'utf8')));
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

const hosts = process.argv.length > 2 ? process.argv.slice(2) : ['window', 'worker', 'node'];
if (hosts.includes('node')) recordNode();
if (hosts.some((host) => host !== 'node')) await recordChromium(hosts);
