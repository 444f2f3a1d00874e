// `new Promise<number>(f)` is valid JavaScript: two comparisons. Nobody means that, so it is taken for
// TypeScript. What is between the angle brackets must read as types, which keeps `a < b > (c)` as it is.

const LONGEST = 300;
const TYPE_KEYWORD = /^(any|bigint|boolean|never|number|object|string|symbol|unknown)$/;
const VALUE_THAT_IS_A_TYPE = /^(null|undefined|true|false|typeof|\d.*)$/;
const TOKEN = /"[^"]*"|'[^']*'|[\w$]+|&&|\|\||\S/g;

/**
 * @param {string} text From a `<` on.
 * @returns {{length: number, names: string[]} | undefined} Up to its `>`, with the names that would be types.
 */
function readAngleBrackets(text) {
  const names = [];
  let depth = 0;
  let previous = '';
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const token = match[0];
    const rest = text.slice(TOKEN.lastIndex);
    if (token === '<') {
      depth++;
    } else if (token === '>') {
      if (--depth === 0) return /^\s*[(`]/.test(rest) ? { length: TOKEN.lastIndex, names } : undefined;
    } else if (/^[\w$]/.test(token)) {
      const isKeyOrPart = previous === '.' || previous === 'typeof' || /^\s*:/.test(rest);
      if (!isKeyOrPart && !VALUE_THAT_IS_A_TYPE.test(token)) names.push(token);
    } else if (!/^(["'].+|[,.:|&[\]{}])$/.test(token)) {
      return undefined;
    }
    previous = token;
  }
  return undefined;
}

/** @param {string} source @param {string} name @param {boolean} countsParameters */
function isVariable(source, name, countsParameters) {
  const word = name.replace(/\$/g, '\\$$');
  const declared = `\\b(const|let|var)\\s+${word}\\b|\\b${word}\\s*=[^=]`;
  const listed = `|[(,{[]\\s*${word}\\s*[)}\\]]|[({[]\\s*${word}\\s*,`;
  return new RegExp(countsParameters ? declared + listed : declared).test(source);
}

/** @param {string} source @param {number} leftEnd Of the left side of a `<`. */
function typeArgumentsAfter(source, leftEnd) {
  const ahead = source.slice(leftEnd, leftEnd + LONGEST);
  if (!/^\s*<[^;()]*>\s*[(`]/.test(ahead)) return undefined;
  const start = leftEnd + ahead.indexOf('<');
  const found = readAngleBrackets(source.slice(start, start + LONGEST));
  if (!found) return undefined;
  const { names, length } = found;
  const isTight = start === leftEnd;
  const followsNew = /\bnew\s+[\w$.]+$/.test(source.slice(Math.max(0, leftEnd - 80), leftEnd));
  const hasKeyword = names.some((name) => TYPE_KEYWORD.test(name));
  const hasType =
    names.length > 0 || /["'{[]|typeof|null|undefined/.test(source.slice(start, start + length));
  const areTypes = names.every(
    (name) => (TYPE_KEYWORD.test(name) || /^[A-Z]/.test(name)) && !isVariable(source, name, !isTight),
  );
  return hasType && areTypes && (isTight || followsNew || hasKeyword)
    ? { start, end: start + length }
    : undefined;
}

/**
 * @param {string} source
 * @param {number[]} leftEnds Where the left side of each `<` operator ends.
 * @returns {{start: number, end: number} | undefined} The first type arguments that were read as comparisons.
 */
export function findTypeArguments(source, leftEnds) {
  for (const leftEnd of leftEnds.sort((a, b) => a - b)) {
    const found = typeArgumentsAfter(source, leftEnd);
    if (found) return found;
  }
  return undefined;
}
