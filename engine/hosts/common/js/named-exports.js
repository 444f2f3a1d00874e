// What `import` sees of a module that gives one value, as CommonJS and a host's own modules do.

/** @import { LearnerObject } from './types' */

/** @type {{exported: unknown, named: LearnerObject}[]} */
const imported = [];

/** A member that is refused, or that loads a bundle, must be read only if it is used. @param {unknown} exported */
function makeNamedExports(exported) {
  const source = Object(exported);
  // A pack's module may have been an ES module.
  if (source.__esModule && source[Symbol.toStringTag] === 'Module') return source;
  const named = { default: exported };
  for (const key of Object.keys(source).filter((name) => name !== 'default')) {
    const property = Object.getOwnPropertyDescriptor(source, key)?.get
      ? { get: () => source[key] }
      : { value: source[key] };
    Object.defineProperty(named, key, { ...property, enumerable: true });
  }
  return named;
}

/** The same object each time. @param {unknown} exported @returns {LearnerObject} */
export function namedExportsOf(exported) {
  const known = imported.find((each) => each.exported === exported);
  if (known) return known.named;
  const named = makeNamedExports(exported);
  imported.push({ exported, named });
  return named;
}
