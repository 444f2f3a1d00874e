// The terms of engine/teach/strings/glossary.*.json, and how a name finds one. engine/teach/glossary/ has the
// same rules for the desktop, and tests/teach/fixtures/glossary-cases.json holds both to them.

type Texts = Record<string, string>;

export interface Term {
  id: string;
  name: string;
  /** Empty where it is the name. */
  englishName: string;
  /** Backticks mark code, here and in the warning. */
  meaning: string;
  warning: string;
  otherNames: string[];
  /** Empty in English. */
  otherEnglishNames: string[];
  lesson: string;
  panels: string[];
  /** All of its names and the words that it explains, as they are compared. */
  keys: string[];
}

/** Spaces, punctuation, Persian's vowel signs, and the marks that steer joining and direction. */
const LEFT_OUT = /[\s\-./()`'’]|[\u064B-\u0655]|[\u200C-\u200F]|[\u2066-\u2069]/g;

/** "Micro-tasks" and "microtask" have the same key. An Arabic keyboard has other forms of yeh and kaf. */
const keyOf = (name: string): string =>
  name
    .toLowerCase()
    .replace(LEFT_OUT, '')
    .replace(/[\u064A\u0649]/g, '\u06CC')
    .replaceAll('\u0643', '\u06A9')
    .replaceAll('\u06C0', '\u0647')
    .replace(/(.)(?:s|ها)$/, '$1');

export function readTerms(own: Texts, english: Texts): Term[] {
  return (english['glossary.index.terms'] ?? '').split(' ').map((id) => {
    const text = (texts: Texts, field: string): string => texts[`glossary.${id}.${field}`] ?? '';
    const list = (texts: Texts, field: string): string[] => text(texts, field).split('; ').filter(Boolean);
    const differs = (field: string): boolean => text(own, field) !== text(english, field);
    const names = ['name', 'also', 'covers'].flatMap((field) => [
      ...list(own, field),
      ...list(english, field),
    ]);
    return {
      id,
      name: text(own, 'name'),
      englishName: differs('name') ? text(english, 'name') : '',
      meaning: text(own, 'meaning'),
      warning: text(own, 'warning'),
      otherNames: list(own, 'also'),
      otherEnglishNames: differs('also') ? list(english, 'also') : [],
      lesson: english[`glossary.index.${id}.lesson`] ?? '',
      panels: english[`glossary.index.${id}.panels`]?.split(' ') ?? [],
      keys: names.map(keyOf),
    };
  });
}

export function termNamed(terms: Term[], name: string): Term | undefined {
  const wanted = keyOf(name);
  return terms.find(({ keys }) => keys.includes(wanted));
}

/** The term of that name, and then those with a name that holds it. */
export function filterTerms(terms: Term[], query: string): Term[] {
  const [exact, wanted] = [termNamed(terms, query), keyOf(query)];
  const others = terms.filter((term) => term !== exact && term.keys.some((key) => key.includes(wanted)));
  return exact ? [exact, ...others] : others;
}
