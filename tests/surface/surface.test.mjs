// Every name that real Chromium and Node have is simulated, or stands there and refuses by name.

import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { after, describe, it } from 'node:test';
import { linesOf, loopscope } from '../support/cli.mjs';
import { readData } from './data.mjs';
import { sourceOfSamples } from './samples.mjs';

const folder = mkdtempSync(path.join(tmpdir(), 'surface-'));
after(() => rmSync(folder, { recursive: true }));

/** A program's source has a limit. */
const SHAPES_IN_A_PROGRAM = 400;

let count = 0;

/** A worker's program calls `report` where another calls `console.log`. */
function run(host, code) {
  const file = path.join(folder, `${count++}.js`);
  const inWorker = `const report = (text) => postMessage(text);\n${code}`;
  const programs = {
    node: `// host: node\nconst report = console.log;\n${code}`,
    window: `const report = console.log;\n${code}`,
    worker: `new Worker(URL.createObjectURL(new Blob([${JSON.stringify(inWorker)}]))).onmessage = (e) => console.log(e.data);`,
  };
  writeFileSync(file, programs[host]);
  return loopscope(['run', file]);
}

/** Runs in the simulation. `expected` has the path, a way to the object, and its real members by type. */
function compare(expected) {
  let checked = 0;
  for (const [where, find, ...runs] of expected) {
    const object = find() ?? report(`${where} is missing`) ?? {};
    for (const [type, ...names] of runs.map((run) => run.split(' '))) {
      for (const name of names) {
        const key = name.startsWith('@@') ? Symbol[name.slice(2)] : name;
        checked++;
        if (!(key in object)) report(`${where} lacks ${name}`);
        else if (type !== '?' && typeof object[key] !== type) report(`${where}.${name} is no ${type}`);
      }
    }
  }
  report(`checked ${checked}`);
}

/** Each is "TYPE NAME NAME...". An accessor cannot be read on a prototype, so its type there is "?". */
function runsOf(shapes, where, isInherited = false) {
  const { members = [], is } = shapes[where] ?? {};
  const isPrototype = where.endsWith('.prototype');
  const own = members.map((run) => {
    const [kind, names] = run.split(': ');
    const isKnown = isPrototype ? /^function.* data/.test(kind) : !/unknown|handler/.test(kind);
    return `${isKnown ? kind.split(/[ /]/)[0] : '?'} ${names}`;
  });
  // A class is checked for its own names, and its parent for the rest.
  return is && (isInherited || !isPrototype) ? [...own, ...runsOf(shapes, `${is}.prototype`, true)] : own;
}

const namesIn = (runs) => runs.flatMap((run) => run.split(' ').slice(1));

async function simulatedModules() {
  const { stderr } = await run('node', 'require("wasi")');
  return stderr.match(/simulated: (.*)\./)[1].split(', ');
}

/** The expression for a path, if a program can get there. */
function expressionOf(where, { shapes }, modules) {
  const [root, ...rest] = where.split('.');
  if (shapes[where].same || where.includes('#')) return undefined;
  if (where.endsWith(' instance')) return `sample('${where.split(' ')[0]}')`;
  if (root.startsWith('node:')) {
    return modules.includes(root.slice(5)) ? [`require('${root}')`, ...rest].join('.') : undefined;
  }
  const isGlobal = namesIn(runsOf(shapes, 'globalThis')).includes(root);
  return isGlobal && where !== 'process.prototype' ? `globalThis.${where}` : undefined;
}

describe('every real name is there, with its type', { concurrency: 2 }, () => {
  for (const host of ['window', 'worker', 'node']) {
    it(host, async () => {
      const data = readData(host);
      const modules = host === 'node' ? await simulatedModules() : [];
      const rows = Object.keys(data.shapes)
        .map((where) => [where, expressionOf(where, data, modules), runsOf(data.shapes, where)])
        .filter(([, expression, runs]) => expression && runs.length > 0);
      for (let start = 0; start < rows.length; start += SHAPES_IN_A_PROGRAM) {
        const some = rows.slice(start, start + SHAPES_IN_A_PROGRAM);
        const list = some.map(
          ([where, code, runs]) => `['${where}', () => ${code}, ...${JSON.stringify(runs)}]`,
        );
        const { stdout, stderr } = await run(
          host,
          `(async () => {
            ${sourceOfSamples(host)}
            const sample = (name) => samples.find((each) => each[0] === name)[1];
            (${compare})([${list.join(',\n')}]);
          })().catch((error) => report(error.stack));`,
        );
        const total = namesIn(some.flatMap(([, , runs]) => runs)).length;
        assert.deepEqual([...linesOf(stdout), stderr], [`checked ${total}`, '']);
      }
    });
  }
});

describe('what is not simulated refuses by name when it is used', { concurrency: 2 }, () => {
  const USES = [
    ['window', 'new ReportingObserver(() => {})', 'ReportingObserver'],
    ['window', 'class Mine extends SharedWorker {}; new Mine()', 'SharedWorker'],
    ['window', 'new CompressionStream("gzip")', 'CompressionStream'],
    [
      'window',
      'new Request("a", { method: "POST", body: new ReadableStream() })',
      'A stream as the body of a request',
    ],
    ['worker', 'new WebSocket("wss://a.test")', 'WebSocket'],
    ['window', 'history.pushState({}, "")', 'history.pushState'],
    ['window', 'navigator.clipboard.writeText("a")', 'navigator.clipboard.writeText'],
    ['window', 'report(screen)', 'screen'],
    ['window', 'screenX + 1', 'screenX'],
    ['window', 'opener', 'opener'],
    ['window', 'Notification.permission', 'Notification.permission'],
    ['window', 'document.cookie = "a=1"', 'document.cookie'],
    ['window', 'document.body.attachShadow({ mode: "open" })', 'Element.prototype.attachShadow'],
    ['window', 'document.createElement("video").play()', 'HTMLMediaElement.prototype.play'],
    ['window', 'new Document()', 'new Document()'],
    ['window', 'new Uint8Array(1).toHex()', 'Uint8Array.prototype.toHex'],
    ['window', 'try { Math.f16round(1) } catch {}', 'Math.f16round'],
    ['worker', 'indexedDB.open("a")', 'indexedDB.open'],
    ['node', 'const { watchFile } = require("fs"); report("harmless"); watchFile("a")', 'fs.watchFile'],
    ['node', 'require("https").createServer()', 'https.createServer'],
    ['node', 'require("stream").Readable.toWeb(process.stdin)', 'stream.Readable.toWeb'],
    ['node', 'require("zlib").createBrotliCompress()', 'zlib.createBrotliCompress'],
    ['node', 'new Response("a").body', 'response.body'],
    ['node', 'process.versions.v8', 'process.versions.v8'],
    ['node', 'require("buffer").transcode(Buffer.from("a"), "utf8", "latin1")', 'buffer.transcode'],
  ];
  for (const [host, code, name] of USES) {
    it(name, async () => {
      const { status, stderr } = await run(host, code);
      assert.equal(stderr.split('\n')[0].replace(/^\S*: /, ''), `${name} is not supported.`);
      assert.equal(status, 2);
    });
  }
});
