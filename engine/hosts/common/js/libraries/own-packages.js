// Finds the file that a bare name means in the program's own node_modules/.
// https://nodejs.org/api/packages.html#package-entry-points

import host from 'given:libraries';

/** @import { Address } from './addresses.js' */
/** @typedef {string | null | {[key: string]: Target}} Target By condition, or a list of fallbacks. */
/**
 * @typedef {object} Manifest
 * @property {string} [name]
 * @property {string} [type]
 * @property {Target} [exports]
 * @property {Record<string, Target>} [imports]
 * @property {string} [main]
 * @property {string} [module]
 * @property {unknown} [browser]
 */
/** @typedef {'import' | 'require'} Way */

/** @param {Target | undefined} target @param {string[]} conditions @returns {string | undefined} */
function chooseTarget(target, conditions) {
  if (typeof target !== 'object' || target === null) return target ?? undefined;
  return Object.keys(target)
    .filter((key) => Array.isArray(target) || conditions.includes(key))
    .map((key) => chooseTarget(target[key], conditions))
    .find(Boolean);
}

/** @param {Record<string, Target>} table @param {string} subpath ".", "./x" or "#x" @param {Way} way */
function findTarget(table, subpath, way) {
  const conditions = (host.isNode ? ['node', 'module-sync'] : ['browser']).concat(way, 'default');
  if (subpath in table) return chooseTarget(table[subpath], conditions);
  for (const key of Object.keys(table).sort(
    (a, b) => b.indexOf('*') - a.indexOf('*') || b.length - a.length,
  )) {
    const [before, after] = key.split('*');
    if (after === undefined || !subpath.startsWith(before) || !subpath.endsWith(after)) continue;
    const part = subpath.slice(before.length, subpath.length - after.length);
    return chooseTarget(table[key], conditions)?.split('*').join(part);
  }
  return undefined;
}

const FILE_ENDINGS = ['', '.js', '.json'];

/** @param {string} path */
export function findFile(path, endings = [...FILE_ENDINGS, '/index.js', '/index.json']) {
  /** @type {string[]} */
  const parts = [];
  for (const part of path.split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return endings.map((ending) => parts.join('/') + ending).find((file) => host.readFile(file) !== undefined);
}

/** @param {string} folder Empty, or with a slash at its end, as all folders are here. @returns {Manifest | undefined} */
function manifestIn(folder) {
  const file = `${folder}package.json`;
  const text = host.readFile(file);
  try {
    return text === undefined ? undefined : Object(JSON.parse(text.replace(/^\ufeff/, '')));
  } catch (error) {
    throw host.runtime.hooks.loadFailed(Object(error), { kind: 'invalidJson', file });
  }
}

/** From the file's own folder up to the program's. @param {string} file */
function foldersAbove(file) {
  const parts = file.split('/');
  return parts.map((_, count) => parts.slice(0, count).concat('').join('/')).reverse();
}

/** The package that a file is part of. @param {string} file @returns {Manifest & {folder: string}} */
export function packageAround(file) {
  for (const folder of foldersAbove(file)) {
    if (/(^|\/)node_modules\/$/.test(folder)) break;
    const manifest = manifestIn(folder);
    if (manifest) return { ...manifest, folder };
  }
  return { folder: '' };
}

/** @param {ErrorConstructor} type @param {string} code @param {string} message @param {string} specifier */
export const failure = (type, code, message, specifier) =>
  host.runtime.hooks.loadFailed(Object.assign(new type(message), { code }), {
    kind: 'missing',
    file: specifier,
  });

/** @param {string} folder @param {Target} exports @param {Address} address @param {Way} way */
function findExport(folder, exports, { name, path }, way) {
  const hasSubpaths = typeof exports === 'object' && Object.keys(exports ?? {})[0]?.[0] === '.';
  const table = /** @type {Record<string, Target>} */ (hasSubpaths ? exports : { '.': exports });
  const target = findTarget(table, path === '' ? '.' : `./${path}`, way);
  if (target) return findFile(folder + target);
  const problem =
    path === '' ? 'No "exports" main defined' : `Package subpath './${path}' is not defined by "exports"`;
  const specifier = path === '' ? name : `${name}/${path}`;
  throw failure(Error, 'ERR_PACKAGE_PATH_NOT_EXPORTED', `${problem} in ${folder}package.json`, specifier);
}

/** What stands for a whole folder. @param {string} folder @param {Way} way */
export function findMain(folder, way) {
  const { main, module, browser } = manifestIn(folder) ?? {};
  const forBundlers = host.isNode ? [] : [browser, way === 'import' && module];
  return [...forBundlers, main, 'index']
    .map((entry) => (typeof entry === 'string' ? findFile(folder + entry) : undefined))
    .find(Boolean);
}

/** @param {string} folder @param {Address} address @param {Way} way */
function findInPackage(folder, address, way) {
  const exports = manifestIn(folder)?.exports;
  if (exports) return findExport(folder, exports, address, way);
  const path = folder + address.path;
  if (address.path === '') return findFile(folder, FILE_ENDINGS) ?? findMain(folder, way);
  return findFile(path, FILE_ENDINGS) ?? findMain(`${path}/`, way);
}

/** @param {Address} address @param {string} importer @param {Way} way @returns {string | undefined} */
export function findOwnPackage(address, importer, way) {
  const { name, exports, folder: own } = packageAround(importer);
  if (name === address.name && exports) return findExport(own, exports, address, way);
  for (const folder of foldersAbove(importer)) {
    const file = findInPackage(`${folder}node_modules/${address.name}/`, address, way);
    if (file) return file;
  }
  return undefined;
}

/**
 * What "#name" means in a package's `imports`: one of its files, or else the name of another package.
 * @param {string} specifier
 * @param {string} importer
 * @param {Way} way
 * @returns {{file?: string, target: string}}
 */
export function findAlias(specifier, importer, way) {
  const { imports = {}, folder } = packageAround(importer);
  const target = findTarget(imports, specifier, way);
  if (target) return { file: target[0] === '.' ? findFile(folder + target) : undefined, target };
  const message = `Package import specifier "${specifier}" is not defined in package ${folder}package.json`;
  throw failure(TypeError, 'ERR_PACKAGE_IMPORT_NOT_DEFINED', message, specifier);
}
