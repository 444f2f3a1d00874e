// Writes the C++ source of one pack of embedded files (see Embed.cmake). The pack is named after OUTPUT.
//
//   node embed.mjs files OUTPUT.cpp ROOT FILE...
//   node embed.mjs strings OUTPUT.cpp LANGUAGE FILE...
//   node embed.mjs script OUTPUT.cpp NAME.entry.js CACHE_FOLDER
//   node embed.mjs library OUTPUT.cpp NAME COMPILER...

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/**
 * @param {Buffer} bytes
 * @returns {string} A C++ string literal.
 */
function literal(bytes) {
  /** @param {string} byte */
  const octal = (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, '0')}`;
  return `"${bytes.toString('latin1').replace(/[^ -~]|["\\?]/g, octal)}"`;
}

/**
 * @param {string} output
 * @param {{ name: string, bytes: Buffer }[]} files
 */
function writePack(output, files) {
  const rows = files.map(
    ({ name, bytes }) => `{${literal(Buffer.from(name))}, ${literal(bytes)}, ${bytes.length}},`,
  );
  const lines = [
    '#include "base/embedded_pack.h"',
    'namespace loopscope::embedded {',
    `extern const PackedFile ${path.basename(output, '.cpp')}[] = {`,
    ...rows,
    '{}};',
    '}',
  ];
  writeFileSync(output, `${lines.join('\n')}\n`);
}

/**
 * Packs one generated file, and leaves a plain copy beside the pack for debugging.
 * @param {string} output
 * @param {string} name
 * @param {string} text
 */
function writeGenerated(output, name, text) {
  writeFileSync(path.join(path.dirname(output), name), text);
  writePack(output, [{ name, bytes: Buffer.from(text) }]);
}

/**
 * Writes the notice of each npm package that one of `files` belongs to.
 * @param {string[]} files
 * @param {string} folder
 */
function writeLicenses(files, folder) {
  const packages = files.flatMap((file) => file.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  for (const root of new Set(packages)) {
    const { name, author, license } = JSON.parse(readFileSync(path.join(root, 'package.json'), 'utf8'));
    const file = readdirSync(root).find((entry) => /^licen[cs]e/i.test(entry));
    const notice = file
      ? readFileSync(path.join(root, file))
      : `By ${author}, under the ${license} licence.\n`;
    writeFileSync(path.join(folder, `${name.replace('/', '-')}.txt`), notice);
  }
}

/**
 * @param {string} output
 * @param {string} name
 * @param {{ code: string, inputs: string[] }} bundle
 */
function writeBundle(output, name, { code, inputs }) {
  const [target, ...dependencies] = [output, ...inputs].map((file) => file.replaceAll(' ', '\\ '));
  writeFileSync(`${output}.d`, `${target}: ${dependencies.join(' ')}\n`);
  writeLicenses(inputs, path.join(path.dirname(output), '../licenses'));
  writeGenerated(output, name, code);
}

/**
 * @param {string} output
 * @param {string} entry
 * @param {string} cacheFolder
 */
async function packScript(output, entry, cacheFolder) {
  const { bundleForDuktape } = await import('./bundle.mjs');
  const bundle = await bundleForDuktape(entry, cacheFolder);
  writeBundle(output, `${path.basename(entry, '.entry.js')}.js`, bundle);
}

/**
 * @param {string} output
 * @param {string} name
 * @param {string[]} compiler
 */
async function packLibrary(output, name, compiler) {
  const { compilePack } = await import('./library-packs.mjs');
  writeBundle(output, `library-${name}.js`, await compilePack(name, compiler));
}

/**
 * @param {string} output
 * @param {string} root
 * @param {string[]} files
 */
function packFiles(output, root, files) {
  writePack(
    output,
    files.map((file) => ({ name: path.posix.relative(root, file), bytes: readFileSync(file) })),
  );
}

/**
 * @param {string} output
 * @param {string} language
 * @param {string[]} files
 */
function packStrings(output, language, files) {
  const parts = files.map((file) => {
    try {
      return JSON.parse(readFileSync(file, 'utf8'));
    } catch (error) {
      throw new Error(`${file}: ${error}`);
    }
  });
  writeGenerated(output, `strings.${language}.json`, JSON.stringify(Object.assign({}, ...parts)));
}

const [kind, output, source, ...files] = process.argv.slice(2);
try {
  mkdirSync(path.dirname(output), { recursive: true });
  if (kind === 'script') await packScript(output, source, files[0]);
  else if (kind === 'library') await packLibrary(output, source, files);
  else if (kind === 'strings') packStrings(output, source, files);
  else packFiles(output, source, files);
} catch (error) {
  console.error(`${source}: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
