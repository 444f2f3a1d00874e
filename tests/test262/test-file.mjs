// One file of test262, read as its INTERPRETING.md says.

import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { transformSync } from 'esbuild';

/** What test262 expects of its host. */
const HOST = `var print = console.log, $262 = {
  global: globalThis,
  detachArrayBuffer(buffer) { buffer.transfer(); },
};`.replaceAll('\n', '');

/** This harness adds each kind of array and buffer that it finds. Those that are only there to refuse are hidden. */
const TYPED_ARRAYS = 'testTypedArray.js';
const WITHOUT_REFUSED = 'delete globalThis.Float16Array; delete ArrayBuffer.prototype.resize;';

const harnessFiles = new Map();

/** Without its comments and spaces, since it is parsed again for each test. */
function harnessFile(checkout, name) {
  if (!harnessFiles.has(name)) {
    const text = readFileSync(path.join(checkout, 'harness', name), 'utf8');
    harnessFiles.set(name, transformSync(text, { minifyWhitespace: true, legalComments: 'none' }).code);
  }
  return harnessFiles.get(name);
}

export function readTest(file, text) {
  const header = /\/\*---([\s\S]*?)---\*\//.exec(text)?.[1] ?? '';
  const list = (key) =>
    new RegExp(`^${key}:\\s*(\\[[^\\]]*\\]|(?:\\s*- .*)+)`, 'm').exec(header)?.[1].match(/\w[\w.-]*/g) ?? [];
  const negative = /^negative:((?:\s+(?:phase|type): \w+)+)/m.exec(header)?.[1];
  return {
    file,
    text,
    flags: list('flags'),
    includes: list('includes'),
    features: [...list('features'), ...(text.includes('$262.agent') ? ['$262.agent'] : [])],
    phase: negative && /phase: (\w+)/.exec(negative)[1],
    errorType: negative && /type: (\w+)/.exec(negative)[1],
  };
}

/** The files that `text` imports, and those that they do. */
function addImports(files, folder, text) {
  for (const [, name] of text.matchAll(/['"]\.\/([\w.-]+)['"]/g)) {
    if (name in files || !existsSync(path.join(folder, name))) continue;
    files[name] = readFileSync(path.join(folder, name), 'utf8');
    addImports(files, folder, files[name]);
  }
  return files;
}

/** One program for each mode that the test runs in. */
export function programsOf({ file, text, flags, includes, phase }, checkout) {
  const has = (flag) => flags.includes(flag);
  const needed = ['assert.js', 'sta.js', ...(has('async') ? ['doneprintHandle.js'] : []), ...includes];
  const prelude = includes.includes(TYPED_ARRAYS) ? HOST + WITHOUT_REFUSED : HOST;
  const harness = prelude + needed.map((name) => harnessFile(checkout, name)).join('');
  const program = { name: path.basename(file), files: addImports({}, path.dirname(file), text) };
  delete program.files[program.name];
  // A page's main thread may not block, and Node's may.
  if (has('CanBlockIsTrue')) program.host = 'node';

  // A module's imports need the harness too, so there it is a script of the page.
  if (has('module')) return [{ ...program, code: text, module: true, html: `<script>${harness}</script>` }];
  const code = has('raw') || phase === 'parse' ? text : harness + text;
  const sloppy = has('onlyStrict') ? [] : [code];
  const strict = has('noStrict') || has('raw') ? [] : [`"use strict";${code}`];
  return [...sloppy, ...strict].map((code) => ({ ...program, code }));
}

/** Why the test failed, if it did. */
export function problemOf({ flags, phase, errorType }, { status, isSyntaxError, message, output, uncaught }) {
  const thrown = uncaught.find((line) => !line.includes('(in promise)'));
  if (phase === 'parse' || (phase === 'resolution' && isSyntaxError)) {
    return isSyntaxError ? undefined : `expected a syntax error, not: ${thrown ?? message}`;
  }
  if (status !== 0 && status !== 1) return message;
  if (phase) return thrown?.includes(errorType) ? undefined : `expected ${errorType}, not: ${thrown}`;
  if (thrown) return thrown.replaceAll(/\s+/g, ' ');
  if (!flags.includes('async') || output.join() === 'Test262:AsyncTestComplete') return undefined;
  return output.join() || `it never finished ${uncaught}`;
}
