// Fits npm packages that were written for Node into the simulated one. Each has a folder in
// hosts/node/js/packages/: its patches, applied in order, and a stand-in for each module that it must not load.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { applyPatch, parsePatch } from 'diff';

const ADAPTATIONS = fileURLToPath(new URL('../hosts/node/js/packages/', import.meta.url));
const MODULES = path.join(ADAPTATIONS, '../modules/');
const HELPERS = path.join(MODULES, 'tslib.js');

/** @param {string} file @returns {{ folder: string, inPackage: string } | undefined} */
function adaptationOf(file) {
  const [, name, inPackage] = /.*node_modules\/([^/]+)\/(.*)/.exec(file) ?? [];
  const folder = name && path.join(ADAPTATIONS, name);
  return folder && existsSync(folder) ? { folder, inPackage } : undefined;
}

/** The stand-in for "../ours/errors" is errors.js. @param {string} specifier @param {string} importer */
export function standInFor(specifier, importer) {
  if (specifier === 'tslib' && importer.startsWith(MODULES) && importer !== HELPERS) return HELPERS;
  const folder = adaptationOf(importer)?.folder;
  const file = folder && path.join(folder, `${path.basename(specifier)}.js`);
  return file && existsSync(file) ? file : undefined;
}

/** @param {string} file @returns {{ source: string, inputs: string[] } | undefined} */
export function adaptedSource(file) {
  const adaptation = adaptationOf(file);
  if (!adaptation) return undefined;
  const patches = readdirSync(adaptation.folder)
    .filter((name) => name.endsWith('.patch'))
    .sort()
    .map((name) => path.join(adaptation.folder, name));
  let source = readFileSync(file, 'utf8');
  for (const patch of patches) {
    const changes = parsePatch(readFileSync(patch, 'utf8'));
    const change = changes.find(({ newFileName }) => newFileName === `b/${adaptation.inPackage}`);
    const changed = change ? applyPatch(source, change) : source;
    if (changed === false) throw new Error(`${patch} does not fit ${file}`);
    source = changed;
  }
  return { source, inputs: [adaptation.folder, ...patches] };
}
