// Cuts the bytes of HTTP messages into parts. The caller acts on them, so it may pause between two.
/** @import { NodeBuffer } from '../../types' */
import { HTTPParser } from 'http-parser-js';

/** @typedef {import('http-parser-js').Head} Head */
/**
 * @typedef {{kind: 'head', head: Head, isUpgrade: boolean} | {kind: 'body', bytes: NodeBuffer}
 *   | {kind: 'end', trailers: string[]} | {kind: 'upgrade', rest: NodeBuffer} | {kind: 'error', error: Error}} Part
 */

HTTPParser.encoding = 'latin1';

const BODY_RULES = { usual: 0, none: 1, upgrade: 2 };

export const METHODS = HTTPParser.methods;

/** @param {Error & {code?: string}} error @param {string} code @returns {Part} */
const failure = (error, code) => ({
  kind: 'error',
  error: Object.assign(new Error('Parse Error'), { code: error.code ?? code }),
});

/** How a message may begin, and what Node says of one that does not. */
const OPENINGS = {
  REQUEST: {
    words: METHODS.map((method) => `${method} `),
    code: 'HPE_INVALID_METHOD',
    reason: 'Invalid method encountered',
  },
  RESPONSE: { words: ['HTTP/'], code: 'HPE_INVALID_CONSTANT', reason: 'Expected HTTP/, RTSP/ or ICE/' },
};
const OPENING_BYTES = 32;

/**
 * The package would wait for a whole line, where Node gives up at the first byte that is not HTTP.
 * @param {'REQUEST' | 'RESPONSE'} type @param {NodeBuffer} bytes The first of a connection. @returns {Part | undefined}
 */
function checkOpening(type, bytes) {
  const { words, code, reason } = OPENINGS[type];
  const text = bytes.toString('latin1', 0, OPENING_BYTES).replace(/^[\r\n]+/, '');
  if (words.some((word) => word.startsWith(text) || text.startsWith(word))) return undefined;
  return { kind: 'error', error: Object.assign(new Error(`Parse Error: ${reason}`), { code, reason }) };
}

/**
 * @param {'REQUEST' | 'RESPONSE'} type
 * @param {(head: Head) => keyof typeof BODY_RULES} bodyRuleOf After an upgrade, the rest is not HTTP.
 */
export function createParser(type, bodyRuleOf) {
  const parser = new HTTPParser(type);
  /** @type {Part[]} */
  const parts = [];
  /** @type {string[]} */
  const trailers = [];
  let isUpgrade = false;
  let hasBegun = false;
  parser[HTTPParser.kOnHeadersComplete] = (/** @type {Head} */ head) => {
    const rule = bodyRuleOf(head);
    isUpgrade = rule === 'upgrade';
    head.upgrade = isUpgrade;
    parts.push({ kind: 'head', head, isUpgrade });
    return BODY_RULES[rule];
  };
  parser[HTTPParser.kOnBody] = (/** @type {NodeBuffer} */ bytes) => parts.push({ kind: 'body', bytes });
  parser[HTTPParser.kOnHeaders] = (/** @type {string[]} */ lines) => trailers.push(...lines);
  parser[HTTPParser.kOnMessageComplete] = () =>
    parts.push({ kind: 'end', trailers: trailers.splice(0, trailers.length) });

  return {
    /** @param {NodeBuffer} bytes */
    read(bytes) {
      const mistake = hasBegun ? undefined : checkOpening(type, bytes);
      hasBegun = true;
      if (mistake) return [mistake];
      const used = parser.execute(bytes);
      if (typeof used !== 'number') parts.push(failure(used, 'HPE_INVALID_METHOD'));
      else if (isUpgrade)
        parts.push({ kind: 'upgrade', rest: /** @type {NodeBuffer} */ (bytes.subarray(used)) });
      return parts.splice(0, parts.length);
    },
    /** At the end of the connection, which is how some bodies end. */
    finish() {
      const error = parser.finish();
      if (error) parts.push(failure(error, 'HPE_INVALID_EOF_STATE'));
      return parts.splice(0, parts.length);
    },
  };
}
