// The properties that Chromium has, as recorded by tests/surface/. A page that touches no style does not load them.

import { descriptors } from '../../surface/css-values.json';
import { longhands, shorthands } from '../../surface/css.json';

/**
 * A bundle takes no virtual time to load, so the many accessors are defined from here.
 * @param {unknown} _runtime
 * @param {(name: string) => void} defineAccessors
 * @returns {Record<string, string[] | undefined>} For each property, the longhands that it sets.
 */
export default function cssNames(_runtime, defineAccessors) {
  const table = Object.create(null);
  for (const name of longhands.split(' ')) table[name] = [name];
  for (const [name, parts] of Object.entries(shorthands)) table[name] = parts.split(' ');
  for (const name of Object.keys(table).concat(descriptors.split(' '))) defineAccessors(name);
  return table;
}
