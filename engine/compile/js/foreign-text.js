// Names the cause when a syntax error comes from text that is not plain JavaScript at all.

/** @typedef {import('./syntax-errors.js').Place} Place */

/** @param {Place} place */
function looksLikeTypeScript({ before, after }) {
  const annotatesName = /(\b(let|const|var)\s+[\w$]+|[(,]\s*(\.\.\.)?[\w$]+\??|^\s*[\w$]+\??|[)}\]])\s*$/;
  const startsType =
    /^\??:\s*(string|number|boolean|any|void|unknown|never|object|[A-Z]\w*\s*([<[=,;){|]|$))/;
  const declaresType =
    /^\s*(export\s+)?(interface|type|enum|namespace|declare|abstract)\s+[A-Za-z]\w*\s*[{=<\w]/;
  return (
    (annotatesName.test(before) && startsType.test(after)) ||
    (/\b(let|const|var)\s+[\w$]+\s*$/.test(before) && after[0] === ':') ||
    declaresType.test(before + after) ||
    /\b(private|public|protected|readonly)\s+$/.test(before) ||
    /^(as|satisfies|implements)\s+[A-Za-z]/.test(after) ||
    (/\b(function|class)\s+[\w$]+$/.test(before) && /^<[A-Z]/.test(after)) ||
    /^<[A-Z]\w*,?>\s*\(.*\)\s*(:|=>)/.test(after) ||
    /[\w$]<(string|number|boolean|void|any|unknown)(\[\])?[,>]/.test(before + after) ||
    (/[\w$)\]]$/.test(before) && /^![.;)]/.test(after))
  );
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
  if (looksLikeTypeScript(place))
    return 'This looks like TypeScript. Remove the types to run it as JavaScript';
  if (/^<(\/?[A-Za-z]|>|!doctype)/i.test(after))
    return 'This looks like JSX or HTML, which is not JavaScript';
  return undefined;
}
