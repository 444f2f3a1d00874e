// Names the cause when a syntax error comes from text that is not plain JavaScript at all.

/** @typedef {import('./syntax-errors.js').Place} Place */

const MARKUP = /^\s*<(\/?[A-Za-z]|!)/;
/** All that a CommonJS file in TypeScript may import and export. */
export const COMMON_JS_FORM = /\bimport\s+(type\b|[\w$]+\s*=)|\bexport\s*(=|type\b|interface\b)/;
const SIGN_OF_TYPES = new RegExp(
  '[:<?@]|[^=]>|[\\w$)\\]]!|\\b(import\\s+[\\w$]+|export)\\s*=|\\b(abstract|accessor|as|declare|enum|implements|' +
    'interface|module|namespace|override|private|protected|public|readonly|satisfies|type)\\s',
);

/**
 * Whether it is worth loading the second parser after a syntax error. A script that fails only for being a
 * module is read again as one.
 * @param {string} source
 * @param {number} offset Of the error.
 * @param {string} message acorn's.
 */
export function mayBeTypesOrJsx(source, offset, message) {
  if (/^'import' and/.test(message)) return COMMON_JS_FORM.test(source.slice(offset, offset + 80));
  if (MARKUP.test(source) || /regular expression|^Unterminated|import\.meta/.test(message)) return false;
  const before = source.slice(Math.max(0, offset - 200), offset);
  const after = source.slice(offset, offset + 200).replace(/[\r\n][\s\S]*/, '');
  const isAtAwait = (/\bawait\s+$/.test(before) && after[0] !== '<') || /^await\b/.test(after);
  const lastTwoLines = before.split('\n').slice(-2).join('\n');
  const isAtComparison = /\s$/.test(before) && /^<[ =]/.test(after);
  return !isAtAwait && !isAtComparison && SIGN_OF_TYPES.test(lastTwoLines + after);
}

/** @param {string} character */
function codeOf(character) {
  return `U+${`000${character.charCodeAt(0).toString(16).toUpperCase()}`.slice(-4)}`;
}

/** @param {string} character The one at which the parser gave up. */
function explainCharacter(character) {
  if (/[\u2018-\u201f]/.test(character)) {
    return `${character} is a curly quote, as slides and word processors write them. Use a straight ' or "`;
  }
  if (/[\u2010-\u2015\u2212]/.test(character)) return `${character} is a typographic dash. Use a plain -`;
  if (character === '\u2026') return `${character} is one character. Use three full stops`;
  if (/[\uff01-\uff0f\uff1a-\uff20\uff3b-\uff3e\uff5b-\uff5e]/.test(character)) {
    const plain = String.fromCharCode(character.charCodeAt(0) - 0xfee0);
    return `${character} is a full-width character, as input methods write them. Use a plain ${plain}`;
  }
  if (/[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069]/.test(character)) {
    return `There is an invisible character here (${codeOf(character)}). Delete it`;
  }
  return undefined;
}

/**
 * @param {Place} place
 * @returns {string | undefined}
 */
export function findForeignCause(place) {
  const { source, after } = place;
  // A string that a straight quote opens and a curly one closes never ends.
  const curlyEnd = /^(?:"[^"]*?([\u201c\u201d])[^"]*|'[^']*?([\u2018\u2019])[^']*)$/.exec(after);
  const explained = explainCharacter(curlyEnd?.[1] ?? curlyEnd?.[2] ?? after.charAt(0));
  if (explained) return explained;
  if (/^\s*```/.test(source)) return 'The ``` lines are Markdown, not JavaScript. Remove them';
  if (MARKUP.test(source) && after[0] === '<') return 'This looks like HTML, which is not JavaScript';
  return undefined;
}
