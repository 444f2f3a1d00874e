// The page's share of the catalogue in engine/teach/strings.

import courseWords from '../../engine/teach/strings/course.en.json';
import panelWords from '../../engine/teach/strings/ui.en.json';
import pageWords from '../../engine/teach/strings/web.en.json';

const english = { ...courseWords, ...panelWords, ...pageWords };

export const LANGUAGES = { en: 'English', 'zh-Hant': '繁體中文', fa: 'فارسی' } as const;
export type Language = keyof typeof LANGUAGES;

type StoredKey = keyof typeof english;
type Singular<Key extends string> = Key extends `${infer Stem}.${'one' | 'other'}` ? Stem : Key;
type WordKey<Key = StoredKey> = Key extends `web.${infer Name}` ? Singular<Name> : never;
/** The page's own keys go without their "web.". The text view borrows the canvas's too. */
export type Word = WordKey | keyof typeof panelWords | Singular<keyof typeof courseWords>;
export type Holes = Record<string, string | number>;
export type Translate = (word: Word, holes?: Holes) => string;

export interface Catalogue {
  language: Language;
  /** Every area's texts, which the engine and the viewer take too. Empty for English, which is built in. */
  texts: Record<string, string>;
}

export const ENGLISH: Catalogue = { language: 'en', texts: {} };

/** The closest language that we have to a BCP 47 tag. */
export function matchLanguage(tag: string): Language {
  if (/^zh\b/i.test(tag)) return 'zh-Hant';
  return /^fa\b/i.test(tag) ? 'fa' : 'en';
}

function fill(
  { language, texts }: Catalogue,
  own: Record<string, string>,
  key: string,
  holes: Holes,
): string {
  const find = (name: string): string | undefined => texts[name] ?? own[name];
  const text = find(key) ?? find(`${key}.${holes.count === 1 ? 'one' : 'other'}`) ?? key;
  return text.replace(/\{(\w+)\}/g, (_hole, name: string) => {
    const value = holes[name] ?? '';
    if (typeof value === 'number') return value.toLocaleString('en');
    // Isolated, so that code and file names keep their order in a right-to-left sentence.
    return language === 'fa' ? `\u2068${value}\u2069` : value;
  });
}

export function translate(catalogue: Catalogue, word: Word, holes: Holes = {}): string {
  return fill(catalogue, english, /^(ui|course)\./.test(word) ? word : `web.${word}`, holes);
}

/** For a view that loads on demand, and brings its area's English with it. */
export function wordsOf<Area extends Record<string, string>>(
  area: Area,
  catalogue: { readonly value: Catalogue },
): (key: Singular<keyof Area & string>, holes?: Holes) => string {
  return (key, holes = {}) => fill(catalogue.value, area, key, holes);
}

/** A failure that the page explains in the reader's language. */
export class Problem extends Error {
  override name = 'LoopScopeError';

  constructor(
    readonly word: Word,
    readonly holes: Holes = {},
  ) {
    super(translate(ENGLISH, word, holes));
  }
}

/** The same, from a view that brings its own words. */
export class WordedProblem extends Error {
  override name = 'LoopScopeError';

  constructor(readonly describe: () => string) {
    super(describe());
  }
}
