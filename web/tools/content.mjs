// The site's files that are not code: translations, licence notices and types.

import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** @typedef {Record<string, string | Buffer>} Files By path. */

export const WEB = fileURLToPath(new URL('..', import.meta.url));

/**
 * @param {string} folder
 * @returns {Record<string, string>} The texts under it, by path. None if it does not exist.
 */
export function readFolder(folder) {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  const files = names.filter((name) => statSync(path.join(folder, name)).isFile()).sort();
  return Object.fromEntries(files.map((name) => [name, readFileSync(path.join(folder, name), 'utf8')]));
}

/** @returns {Files} The areas that the page loads at once, for each language but English, which is built in. */
export function catalogues() {
  /** @type {Record<string, object>} */
  const merged = {};
  for (const [name, json] of Object.entries(readFolder(path.join(WEB, '../engine/teach/strings')))) {
    const language = name.split('.')[1] ?? 'en';
    if (language !== 'en' && !/^(desktop|pages|glossary)\./.test(name))
      merged[language] = { ...merged[language], ...JSON.parse(json) };
  }
  return Object.fromEntries(
    Object.entries(merged).map(([language, texts]) => [`strings/${language}.json`, JSON.stringify(texts)]),
  );
}

/**
 * @param {string} compiledIn The folder of notices that the WebAssembly build gathered.
 * @param {Iterable<string>} packages
 * @returns {string}
 */
export function notices(compiledIn, packages) {
  const texts = new Map(
    Object.entries(readFolder(compiledIn)).map(([file, text]) => [path.parse(file).name, text]),
  );
  for (const name of packages) {
    const folder = path.join(WEB, 'node_modules', name);
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    if (!file) throw new Error(`${name} has no licence file`);
    texts.set(name, readFileSync(path.join(folder, file), 'utf8'));
  }
  const sections = [...texts]
    .sort()
    .map(([name, text]) => `${name}\n${'='.repeat(name.length)}\n\n${text.trim()}\n`);
  return ['loopscope contains the following third-party software.\n', ...sections].join('\n\n');
}

/** @returns {string} src/types.ts as one file, with the engine's enumerations that it imports. */
export function publicTypes() {
  const enums = readFileSync(path.join(WEB, '../engine/enums.d.ts'), 'utf8');
  const declare = (/** @type {string} */ name) => new RegExp(`type ${name} =[^;]*;`).exec(enums)?.[0];
  return readFileSync(path.join(WEB, 'src/types.ts'), 'utf8').replace(
    /^import type \{([^}]*)\} from '.*enums\.d\.ts';$/m,
    (_line, /** @type {string} */ names) => (names.match(/\w+/g) ?? []).map(declare).join('\n'),
  );
}
