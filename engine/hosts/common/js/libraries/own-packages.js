// Finds the file that a bare name means in the program's own node_modules/.
// https://nodejs.org/api/packages.html#package-entry-points

import host from 'given:libraries';

/** @import { Address } from './addresses.js' */
/** @typedef {string | null | Target[] | {[key: string]: Target}} Target */
/** @typedef {{exports?: Target, main?: string, module?: string, browser?: unknown}} Manifest */
/** @typedef {'import' | 'require'} Way */

/** @param {Target | undefined} target @param {string[]} conditions @returns {string | undefined} */
function chooseTarget(target, conditions) {
  if (typeof target !== 'object' || target === null) return target ?? undefined;
  const choices = Array.isArray(target)
    ? target
    : Object.keys(target)
        .filter((key) => conditions.includes(key))
        .map((key) => target[key]);
  return choices.map((choice) => chooseTarget(choice, conditions)).find(Boolean);
}

/** @param {Target} exports @param {string} subpath "." or "./x" @param {string[]} conditions */
function findExport(exports, subpath, conditions) {
  const hasSubpaths = typeof exports === 'object' && Object.keys(exports ?? {})[0]?.[0] === '.';
  const table = /** @type {Record<string, Target>} */ (hasSubpaths ? exports : { '.': exports });
  if (subpath in table) return chooseTarget(table[subpath], conditions);
  for (const key of Object.keys(table).sort((a, b) => b.indexOf('*') - a.indexOf('*'))) {
    const [before, after] = key.split('*');
    if (after === undefined || !subpath.startsWith(before) || !subpath.endsWith(after)) continue;
    const part = subpath.slice(before.length, subpath.length - after.length);
    return chooseTarget(table[key], conditions)?.split('*').join(part);
  }
  return undefined;
}

/** @param {string} path */
export function findFile(path) {
  /** @type {string[]} */
  const parts = [];
  for (const part of path.split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return ['', '.js', '.json', '/index.js']
    .map((ending) => parts.join('/') + ending)
    .find((file) => host.readFile(file) !== undefined);
}

/** @param {string} folder @returns {Manifest} */
function manifestIn(folder) {
  const file = `${folder}/package.json`;
  try {
    return Object(JSON.parse((host.readFile(file) ?? '{}').replace(/^\ufeff/, '')));
  } catch (error) {
    throw host.runtime.hooks.loadFailed(Object(error), { kind: 'invalidJson', file });
  }
}

/** @param {string} folder @param {string} path @param {Way} way */
function findInPackage(folder, path, way) {
  const { exports, main, module, browser } = manifestIn(folder);
  if (exports) {
    const conditions = [host.isNode ? 'node' : 'browser', way, 'default'];
    const target = findExport(exports, path === '' ? '.' : `./${path}`, conditions);
    return target && findFile(`${folder}/${target}`);
  }
  const forBundlers = host.isNode ? [] : [browser, way === 'import' && module];
  const entries = path === '' ? [...forBundlers, main, 'index.js'] : [path];
  return entries.map((entry) => typeof entry === 'string' && findFile(`${folder}/${entry}`)).find(Boolean);
}

/** @param {Address} address @param {string} importer @param {Way} way @returns {string | undefined} */
export function findOwnPackage({ name, path }, importer, way) {
  const folders = importer.split('/');
  while (folders.pop() !== undefined) {
    const file = findInPackage(folders.concat('node_modules', name).join('/'), path, way);
    if (file) return file;
  }
  return undefined;
}
