// Finds and reads the conformance cases.

import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const CASES = fileURLToPath(new URL('.', import.meta.url));
/** Each takes about a second, so only the tests and the benchmark that name this folder run them. */
export const HEAVY_CASES = path.join(CASES, 'heavy');

export const PROGRAM_EXTENSION = /\.(m?[jt]s|[jt]sx)$/;

const read = (file) => (existsSync(file) ? readFileSync(file, 'utf8') : undefined);

/** Every program with a recorded output at or under `target`, as { name, file, expected }. */
export function findCases(target = CASES) {
  if (statSync(target).isDirectory()) {
    if (target.endsWith('.files')) return [];
    return readdirSync(target)
      .sort()
      .map((name) => path.join(target, name))
      .filter((inner) => inner !== HEAVY_CASES)
      .flatMap((inner) => findCases(inner));
  }
  const stem = target.replace(PROGRAM_EXTENSION, '');
  const expected = stem === target ? undefined : read(`${stem}.out`);
  return expected === undefined ? [] : [{ name: path.relative(CASES, stem), file: target, expected }];
}

/** A case as the page's `element.load()` takes it. */
export function programOf({ file }) {
  const stem = file.replace(PROGRAM_EXTENSION, '');
  const folder = `${stem}.files`;
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true }) : [];
  const files = names
    .filter((name) => statSync(path.join(folder, name)).isFile())
    .map((name) => [name, read(path.join(folder, name))]);
  return {
    name: path.basename(file),
    code: read(file),
    html: read(`${stem}.html`) ?? '',
    files: Object.fromEntries(files),
    module: /\.m[jt]s$/.test(file),
  };
}
