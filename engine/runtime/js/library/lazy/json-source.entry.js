// The source text of each value, for a reviver. https://tc39.es/proposal-json-parse-with-source/

import { create } from '../kit.js';

/**
 * @typedef {object} JsonSource
 * @property {string} [text] Of a primitive.
 * @property {Record<string, JsonSource | undefined>} [parts] Of an object or an array, by key.
 */

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{}]|[^\s,:[\]{}]+/g;

/** @param {import('../../runtime').Runtime} runtime @param {(pattern: RegExp, text: string) => string[] | null} exec */
export default function jsonSource(runtime, exec) {
  const { fromJson } = runtime.library;

  /** @param {string} json */
  function tokensOf(json) {
    const tokens = [];
    for (let match = exec(TOKEN, json); match; match = exec(TOKEN, json)) tokens[tokens.length] = match[0];
    return tokens;
  }

  /** @param {string} json It is valid. */
  return function sourceOf(json) {
    const tokens = tokensOf(json);
    let at = 0;
    /** @returns {JsonSource} */
    function read() {
      const token = tokens[at++];
      if (token !== '[' && token !== '{') return { text: token };
      const parts = /** @type {NonNullable<JsonSource['parts']>} */ (create(null));
      for (let index = 0; tokens[at] !== ']' && tokens[at] !== '}'; index++) {
        const key = token === '[' ? index : `${fromJson(tokens[at++])}`;
        parts[key] = read();
      }
      at++;
      return { parts };
    }
    return read();
  };
}
