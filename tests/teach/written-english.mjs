// Finds the English that the sources write for a reader outside the catalogue, without running them.

import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../support/cli.mjs';

/** Stands for whatever is filled in at run time. */
export const UNKNOWN = '§';

const HOLE = /\$\{(?:[^{}]|\{[^{}]*\})*\}/g;
const TOKEN = new RegExp(
  [
    /\/\/.*|\/\*[\s\S]*?\*\//,
    /R"\([\s\S]*?\)"|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/,
    new RegExp(`\`(?:${HOLE.source}|[^\`])*\``),
    /[\w$]+(?:::\w+)*|\?[?.]|&&|\S/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

/** Variables with so few values that each has phrases of its own. */
const VALUES = { kind: ['lesson', 'course'] };

const joined = (starts, ends) => starts.flatMap((start) => ends.map((end) => start + end));

/** Reads expressions of C++ or JavaScript as the texts that they can give: one for each way through a `?:`. */
class TextReader {
  constructor(source, offset) {
    this.source = source;
    this.offset = offset;
  }

  #peek() {
    TOKEN.lastIndex = this.offset;
    let token = TOKEN.exec(this.source)?.[0];
    while (/^\/[/*]/.test(token)) token = TOKEN.exec(this.source)?.[0];
    return { token: token ?? ';', end: TOKEN.lastIndex || this.source.length };
  }

  #take() {
    const { token, end } = this.#peek();
    this.offset = end;
    return token;
  }

  /** Up to the closing bracket, or the end of the statement. */
  list() {
    const items = [this.expression()];
    while (this.#take() === ',') items.push(this.expression());
    return items;
  }

  expression() {
    const done = [];
    let texts = [''];
    while (!/^[,;)\]}]$/.test(this.#peek().token)) {
      const token = this.#take();
      if (token === ':' || token === '??') done.push(...texts);
      texts = /^(\?\??|:|&&)$/.test(token) ? [''] : joined(texts, this.#operand(token));
    }
    return [...done, ...texts].map((text) => text.replace(/§+/g, UNKNOWN));
  }

  #operand(token) {
    if (token === '+') return [''];
    if (token.startsWith('R"(')) return [token.slice(3, -2)];
    if (/^["']/.test(token)) return [token.slice(1, -1).replace(/\\(.)/g, '$1')];
    if (token.startsWith('`')) return [token.slice(1, -1).replace(HOLE, UNKNOWN)];
    if (token === '(') return this.list()[0];
    if (token === 'text::concat' && this.#take()) return this.list().reduce(joined);
    if (/^[[{]$/.test(token)) this.list();
    // What a function makes of its arguments is not known.
    else if (/^\w/.test(token) && this.#peek().token === '(' && this.#take()) this.list();
    return Object.hasOwn(VALUES, token) ? VALUES[token] : [UNKNOWN];
  }
}

const argument =
  (index, within = (text) => text) =>
  (reader) =>
    (reader.list()[index] ?? []).map(within);
const value = (reader) => reader.expression();
const sentences = (reader) => value(reader).filter((text) => /^[A-Z"§].*\w.*\.( |$)/.test(text));
// An animation keeps both its ends in one variable.
const doubt = (reader) => value(reader).map((text) => text.replace(/ from §$/, ' from § to §'));
const dependingOn = (cause) => `Reading §, which depends on ${cause}, is not supported.`;

function refusal(reader) {
  const [names, advice = ['']] = reader.list();
  return joined(
    names.map((name) => `${name} is not supported.`),
    advice.map((text) => text && ` ${text}`),
  );
}

/** The files, what comes just before such a text, and how to read it. */
const SITES = [
  [/^engine.*\.js$/, /\bruntime\.refuse\(/g, refusal],
  [/^engine.*\.js$/, /(?<!=> )\bcore\.refuse\(/g, value],
  [/(libraries\/\w+|locale\.entry)\.js$/, /\bconst advice = /g, value],
  [/^engine\/(runtime|hosts)\/.*\.cpp$/, /\brefuse\(ctx,|\bHeaderError\{/g, value],
  [
    /^engine\/(compile|runtime)\/.*\.cpp$/,
    /\b(Refusal\{|Diagnostic\{|refuse\()[\s\w:]+Kind::\w+,(?! what)/g,
    value,
  ],
  [/compile\/analyze\/.*\.cpp$/, /(?<!void )\brefuse\(/g, argument(1, (text) => `${text} not supported`)],
  [/compile\/js\/.*\.js$/, /\{ error: |\bconst (reason|TOO_DEEP) = /g, value],
  [/foreign-text\.js$/, /\breturn (?=['`])/g, value],
  [/typescript\/failures\.js$/, /\bmessage = /g, value],

  // What the layout is in doubt about.
  [/hosts\/browser\/.*\.js$/, /[dD]oubts?(\[[^\]]*\])? (\?\?)?=\s|\bunder\(context, /g, doubt],
  [/hosts\/browser\/.*\.js$/, /(?<!function )\brefuseReading\(/g, argument(1, dependingOn)],
  [/computed-style\.js$/, /\brefuse\(/g, argument(0, dependingOn)],
  [/computed-style\.js$/, /\breading = /g, value],
  [/doubts\.js$/, /\bdoubtOfPage = \(\) =>|\(whole\) return /g, value],

  // Mistakes in header comments, lessons, courses and checks.
  // How a translation differs from its original is told only by the command line and the browser's console.
  [
    /(program\/\w+|teach\/lessons\/(?!translation|comparison|check_messages)\w+|checks\/plan)\.cpp$/,
    /(?=text::concat\(|R?")/g,
    sentences,
  ],
  [
    /header_comments\.cpp$/,
    /\{(?="\w+", read)/g,
    (reader) => [reader.list()].map(([key, , example]) => `// ${key}: ${example}`),
  ],
  [/desktop\/workspace\/.*\.cpp$/, /\bmistake = |\bLesson\{\.title = /g, value],

  // Files that cannot be read, saved or downloaded.
  [/(desktop\/.*|program_files|save_file)\.cpp$/, /\bthrow FileError\(/g, value],
  [/save_file\.cpp$/, /(?<!void )\brequire\(/g, argument(2, (text) => `${text}§`)],
  [/entries\/worker\.ts$/, /\bnew Error\(/g, argument(0, (text) => `Error: ${text}`)],
  [/engine\/client\.ts$/, /\{ failure: /g, value],
];

const withoutComments = (source) => source.replace(/^ *\/\/.*|^#include.*|(?<=[;,{]) {2}\/\/.*/gm, '');

/** @returns {{text: string, place: string}[]} */
export function findWrittenEnglish() {
  const files = ['engine', 'web/src'].flatMap((folder) =>
    readdirSync(path.join(ROOT, folder), { recursive: true }).map((name) => `${folder}/${name}`),
  );
  return SITES.flatMap(([pattern, start, read]) => {
    const found = files
      .filter((file) => pattern.test(file))
      .flatMap((file) => {
        const source = withoutComments(readFileSync(path.join(ROOT, file), 'utf8'));
        let readUpTo = 0;
        return [...source.matchAll(start)].flatMap(({ 0: before, index }) => {
          if (index < readUpTo) return [];
          const reader = new TextReader(source, index + before.length);
          const place = `${file}:${source.slice(0, index).split('\n').length}`;
          const texts = read(reader);
          readUpTo = reader.offset;
          return texts.map((text) => ({ text, place }));
        });
      });
    if (found.length === 0) throw new Error(`Nothing in ${pattern} follows ${start} any more.`);
    return found;
  });
}
