// Checks every include and import against the code map, which is the table in docs/architecture.md.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { referencesOf } from './references.mjs';

const MANUAL = 'docs/architecture.md';
const SOURCE = /\.(c|cpp|h|inc|[cm]?js|m?ts)$/;
const ANYTHING = 'Anything';

/**
 * @typedef {object} Part One row of the map.
 * @property {string} path A folder, with its last slash, or a file.
 * @property {number} line
 * @property {Set<Part>} parts Those that it may use: itself, the ones it names, and what they may use.
 * @property {string[]} libraries Only those that it names.
 */

/**
 * @param {string} manual
 * @param {string[]} faults Added to.
 * @returns {Part[]}
 */
function readMap(manual, faults) {
  /** @type {Part[]} */
  const map = [];
  let isInMap = false;
  for (const [index, text] of manual.split('\n').entries()) {
    if (text.startsWith('#')) isInMap = text === '## Code map';
    const row = /^\| `([^`]+)` \|.*\|([^|]*)\|$/.exec(text);
    if (!isInMap || !row) continue;

    /** @type {Part} */
    const part = { path: row[1], line: index + 1, parts: new Set(), libraries: [] };
    part.parts.add(part);
    for (const item of row[2].match(/[^,\s]+/g) ?? []) {
      const name = /^`(.+)`$/.exec(item)?.[1];
      // Only a row above can be named, so the map has no circle.
      const used = map.find((above) =>
        [`engine/${name}/`, `engine/${name}`, `${name}/`].includes(above.path),
      );
      if (!name) part.libraries.push(item);
      else if (used) for (const each of used.parts) part.parts.add(each);
      else faults.push(`${MANUAL}:${part.line}: no row above ${part.path} is ${name}`);
    }
    map.push(part);
  }
  return map;
}

/**
 * A folder holds its subfolders, unless one of them has a row: then each needs one.
 * @param {Part[]} map
 * @param {string} file
 * @returns {Part | undefined}
 */
function partOf(map, file) {
  const isSplit = (/** @type {Part} */ part) =>
    map.some((other) => other !== part && other.path.startsWith(part.path));
  return (
    map.find((part) => part.path === file || part.path === file.replace(/(\.js)?$/, '.d.ts')) ??
    map.find((part) => part.path === `${path.posix.dirname(file)}/` || part.path === `${file}/`) ??
    map.find((part) => part.path.endsWith('/') && file.startsWith(part.path) && !isSplit(part))
  );
}

/**
 * A library goes by the start of its header's or package's name: ImGui is <imgui_internal.h> too.
 * @param {string} name
 * @param {string} library
 */
const belongsTo = (name, library) => name.toLowerCase().startsWith(library.toLowerCase());

/**
 * @param {Part[]} map
 * @param {Part} part
 * @param {import('./references.mjs').Reference} reference
 * @returns {string | undefined} What it reaches, if the map forbids that.
 */
function trespass(map, part, { name, file }) {
  if (file !== undefined) {
    const used = partOf(map, file);
    return used && part.parts.has(used) ? undefined : (used?.path ?? 'what is not in the map');
  }
  if (part.libraries.some((library) => belongsTo(name, library))) return undefined;
  return map.flatMap((other) => other.libraries).find((library) => belongsTo(name, library));
}

/**
 * @param {string} root
 * @param {string[]} files Every file of the project, by its path from `root`.
 * @returns {string[]} One line for each fault.
 */
export function codeMapFaults(root, files) {
  const read = (/** @type {string} */ file) => readFileSync(path.join(root, file), 'utf8');
  /** @type {string[]} */
  const faults = [];
  const map = readMap(read(MANUAL), faults);
  for (const part of map) {
    if (files.some((file) => file.startsWith(part.path))) continue;
    faults.push(`${MANUAL}:${part.line}: the code map lists ${part.path}, which does not exist`);
  }

  const known = new Set(files);
  for (const file of files.filter((each) => SOURCE.test(each))) {
    const part = partOf(map, file);
    if (!part) faults.push(`${path.posix.dirname(file)}/ has no row in the code map of ${MANUAL}`);
    if (!part || part.libraries.includes(ANYTHING)) continue;
    for (const reference of referencesOf(file, read(file), known)) {
      const reached = trespass(map, part, reference);
      if (reached)
        faults.push(`${file}:${reference.line}: ${part.path} may not use ${reached} (${reference.name})`);
    }
  }
  return [...new Set(faults)];
}
