// From what a program writes, a bare name or the address of a CDN, to a package and a path in it.

/** @typedef {{name: string, version: string, path: string}} Address */

const NAME = '((?:@[^/@]+/)?[^/@]+)';
const AS_ON_NPM = `${NAME}(?:@([^/]*))?(?:/(.*))?`;

/** Each gives the name, the version and the path. */
const FORMS = [
  `//(?:unpkg\\.com|esm\\.run|esm\\.sh(?:/v\\d+|/stable)?|cdn\\.skypack\\.dev|cdn\\.jsdelivr\\.net/npm)/${AS_ON_NPM}`,
  `//(?:ga\\.jspm\\.io|jspm\\.dev)/(?:npm:)?${AS_ON_NPM}`,
  '//(?:cdnjs\\.cloudflare\\.com|ajax\\.googleapis\\.com)/ajax/libs/([^/]+?)(?:\\.js)?/([^/]+)/(.*)',
  '//code\\.jquery\\.com/(jquery)(?:-(\\d+(?:\\.\\d+)*|latest))?(?:\\.slim)?(?:\\.min)?\\.js()',
].map((form) => new RegExp(`^(?:https?:)?${form}$`));

const BARE = new RegExp(`^(?:npm:)?${AS_ON_NPM}$`);

/** @param {RegExpExecArray} match @returns {Address} */
const addressOf = (match) => ({ name: match[1], version: match[2] ?? '', path: match[3] ?? '' });

/** @param {string} specifier */
export const isUrl = (specifier) => /^(\/\/|(?!npm:)[a-z][a-z+]*:)/i.test(specifier);

/** @param {string} specifier @returns {Address | undefined} */
export function readAddress(specifier) {
  if (!isUrl(specifier)) {
    const match = BARE.exec(specifier);
    return match ? addressOf(match) : undefined;
  }
  const url = specifier.replace(/[?#].*/, '').replace(/\/\+esm$/, '');
  for (const form of FORMS) {
    const match = form.exec(url);
    if (match) return addressOf(match);
  }
  return undefined;
}

/**
 * The names of the modules that a path may mean, the likeliest first. A package has each in many builds, such as
 * "hooks/dist/hooks.umd.js" and "umd/react-dom.production.min.js".
 * @param {Address} address
 */
export function modulesAt({ name, path }) {
  if (path === '') return [name];
  const stem = path.replace(/.*\//, '').replace(/\..*/, '');
  const ofBuild = stem === name || stem === 'index' ? name : `${name}/${stem.replace(`${name}-`, '')}`;
  return [`${name}/${path.replace(/\.[mc]?js$/, '')}`].concat(/\.[mc]?js$/.test(path) ? [ofBuild] : []);
}
