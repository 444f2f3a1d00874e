// Picks a bundle's part of what tests/surface/record.mjs has recorded.

import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';

/** @typedef {Record<string, { is?: string, same?: string }>} Shapes */

/** @param {string} engine */
export const recordingOf = (engine) =>
  fileURLToPath(
    new URL(
      `../../hosts/${engine === 'node' ? 'node' : 'browser'}/js/surface/${engine}.json`,
      import.meta.url,
    ),
  );

/** @param {string} engine */
const read = async (engine) => JSON.parse(await readFile(recordingOf(engine), 'utf8'));

/** The names that a path is made of: "node:fs/promises.constants" has three. @param {string} path */
const namesIn = (path) => path.replace(/^node:|\.prototype$| instance$/g, '').split(/[./]/);

/** @param {Shapes} shapes @param {string} path @returns {string[]} The path, and those that it leads to. */
function withAncestors(shapes, path) {
  const { is, same } = shapes[path] ?? {};
  const next = same ?? (is && `${is}.prototype`);
  return next ? [path, ...withAncestors(shapes, next)] : [path];
}

/**
 * @param {string} engine "window", "worker" or "node".
 * @param {string | undefined} part None for the host's first bundle, "more" for another, or "all".
 * @param {Set<string>} words
 */
export async function shapesFor(engine, part, words) {
  const { shapes, events, modules } = await read(engine);
  const { language } = await read('node');
  const isFirst = part === undefined;
  const named = new Set([...words, ...(isFirst ? language.split(' ') : [])]);

  /** @param {string} path */
  function isWanted(path) {
    if (path === 'globalThis' || shapes[path].same === 'globalThis') return isFirst;
    if (part === 'all') return true;
    // The window names the DOM's interfaces only to load them.
    const isOfDom = withAncestors(shapes, path.replace(/^[A-Z]\w*$/, '$&.prototype')).includes(
      'Node.prototype',
    );
    return !(isFirst && isOfDom) && namesIn(path).every((name) => named.has(name));
  }
  const paths = Object.keys(shapes)
    .filter(isWanted)
    .flatMap((path) => withAncestors(shapes, path))
    .filter((path) => path in shapes);
  const picked = Object.fromEntries(paths.map((path) => [path, shapes[path]]));
  return {
    data: { shapes: picked, ...(isFirst && { language, events, modules }) },
    inputs: [recordingOf(engine), recordingOf('node')],
  };
}
