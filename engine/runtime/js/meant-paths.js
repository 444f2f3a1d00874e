// The files that an import may mean to a bundler, which is what runs TypeScript and JSX.

const COMPILED = ['.ts', '.tsx', '.jsx'];

/**
 * "./a" and "./a.js" may mean "./a.ts". Plain JavaScript that names plain JavaScript must be exact, as it must
 * in a real engine.
 * @param {string} path
 * @param {boolean} isBundled Whether the importer has types or JSX.
 * @returns {string[]} The likeliest first, and `path` before all.
 */
export function pathsMeantBy(path, isBundled) {
  const [, stem, variant] = /^(.*)\.([cm]?)jsx?$/.exec(path) ?? [];
  if (stem) return [path, ...(variant ? [`.${variant}ts`] : COMPILED).map((ending) => stem + ending)];
  const endings = isBundled ? [...COMPILED, '.js'] : COMPILED;
  const index = `${path.replace(/\/$/, '')}${path === '' ? '' : '/'}index`;
  return [path, ...endings.map((ending) => path + ending), ...endings.map((ending) => index + ending)];
}
