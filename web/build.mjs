// Builds the site, which is also the npm package's dist/.
//
//   node build.mjs --wasm FOLDER --out FOLDER

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { Bundler } from './tools/bundler.mjs';
import { catalogues, notices, publicTypes, readFolder, WEB } from './tools/content.mjs';

/** @typedef {import('./tools/content.mjs').Files} Files */

const { values } = parseArgs({ options: { wasm: { type: 'string' }, out: { type: 'string' } } });
if (!values.wasm || !values.out) throw new Error('usage: node build.mjs --wasm FOLDER --out FOLDER');
const [wasm, out] = [path.resolve(values.wasm), path.resolve(values.out)];

/**
 * export.html with all but the program filled in.
 * @param {Files} site
 * @param {Files} packs
 * @param {string} script
 * @returns {string}
 */
function standalonePage(site, packs, script) {
  const needed = Object.entries(site).filter(([name]) => /^(worker\.js|strings\/.*|.*\.wasm)$/.test(name));
  // A page is given only the libraries that its program uses.
  const ownPacks = Object.entries(packs).filter(([name]) => !name.startsWith('library-'));
  needed.push(['packs.json', JSON.stringify(Object.fromEntries(ownPacks))]);
  const packed = needed.map(([name, bytes]) => [name, gzipSync(bytes).toString('base64')]);
  /** @type {Record<string, unknown>} */
  const parts = {
    style: site['page.css'],
    files: JSON.stringify(Object.fromEntries(packed)),
    // Inside a script element, "<!--" changes how the end tag is found.
    script: script.replaceAll('<!--', '\\x3C!--'),
    notices: site['THIRD-PARTY-NOTICES.txt'],
  };
  return String(site['export.html']).replace(/\/\*\{(\w+)\}\*\//g, (_gap, name) => String(parts[name]));
}

/** Large, or of use to few visitors. The service worker keeps these only once they have been asked for. */
const KEPT_ONCE_USED =
  /^(export\.html|packs\/(typescript\.js|librar|memory)|typed-syntax-|scorm\.|download-|reading\.css)/;

/**
 * What the service worker keeps, under a name that changes with any of it. pack_course adds the course.
 * @param {Files} site
 * @returns {string}
 */
function release(site) {
  const hash = createHash('sha256');
  for (const [name, bytes] of Object.entries(site)) hash.update(name).update(bytes);
  const names = Object.keys(site);
  return JSON.stringify({
    hash: hash.digest('hex').slice(0, 16),
    files: names.filter((name) => !KEPT_ONCE_USED.test(name)),
    onceUsed: names.filter((name) => KEPT_ONCE_USED.test(name)),
  });
}

const EXAMPLES = path.join(WEB, '../examples');

const bundler = new Bundler(wasm);
const packs = readFolder(path.join(wasm, 'packs'));
packs['typescript.js'] = await bundler.script('typescript');
const [modules, loader, worker, standalone] = await Promise.all([
  bundler.modules(['site', 'frame', 'app', 'scorm']),
  bundler.script('loopscope'),
  bundler.script('worker', { PACKS: JSON.stringify(Object.keys(packs)) }),
  bundler.script('standalone'),
]);

/** @type {Files} */
const site = {
  ...readFolder(path.join(WEB, 'pages')),
  ...modules,
  ...catalogues(),
  'lessons/welcome.js': readFileSync(path.join(EXAMPLES, 'welcome.js')),
  ...Object.fromEntries(Object.entries(packs).map(([name, text]) => [`packs/${name}`, text])),
  'loopscope.js': loader,
  'loopscope.d.ts': publicTypes(),
  'worker.js': worker,
  'engine.wasm': readFileSync(path.join(wasm, 'engine.wasm')),
  'engine-threads.wasm': readFileSync(path.join(wasm, 'engine-threads.wasm')),
  'tutor.wasm': readFileSync(path.join(wasm, 'tutor.wasm')),
  'viewer.wasm': readFileSync(path.join(wasm, 'viewer.wasm')),
  'THIRD-PARTY-NOTICES.txt': notices(path.join(wasm, 'licenses'), bundler.packages),
};
site['export.html'] = standalonePage(site, packs, standalone);
site['offline.js'] = `const RELEASE = ${release(site)};\n${await bundler.script('offline')}`;

rmSync(out, { recursive: true, force: true });
for (const [name, bytes] of Object.entries(site)) {
  mkdirSync(path.dirname(path.join(out, name)), { recursive: true });
  writeFileSync(path.join(out, name), bytes);
}

// It adds the lessons and the files of a SCORM package, and fails on a mistake in a lesson.
execFileSync(process.execPath, [path.join(wasm, 'pack_course.js'), EXAMPLES, out], { stdio: 'inherit' });
