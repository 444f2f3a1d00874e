// Gets a course's search index, and has the tutor's worker look in it. engine/tutor/search/requests.h is the
// other side.

import { fetchText } from '../assets.ts';
import { fetchProgram, fetchSource, withEnding } from '../course/plain-files.ts';
import type { SearchKind } from '../engine/protocol.ts';
import type { CourseEntry } from '../program/lessons.ts';
import type { Needs } from '../views/parts.ts';
import { ENGLISH, type Language, WordedProblem } from '../words.ts';
import { menuWords } from './look.ts';

const INDEX_VERSION = 1;

/** See engine/tutor/search/search.h. */
export interface Hit {
  id: string;
  title: string;
  chapter: string;
  excerpt: { pieces: { text: string; isMatch: boolean }[]; isCode: boolean; isRightToLeft: boolean };
  isInAnswer: boolean;
}

export interface CourseIndex {
  index: object;
  /** How many lessons could not be loaded for it. */
  unread: number;
}

/** By the course's address and the language. Only whole ones are kept. */
const knownIndexes = new Map<string, CourseIndex>();

async function ask<Reply>(
  { services }: Needs<'services'>,
  kind: SearchKind,
  question: object,
): Promise<Reply> {
  // It is never aborted, since that would end a worker that is still loading.
  const { signal } = new AbortController();
  const reply = await services.tutor.ask(
    { kind, program: {}, usualRun: null, question, catalogue: ENGLISH },
    signal,
  );
  return JSON.parse(new TextDecoder().decode(reply));
}

async function fetchPackedIndex(parts: Needs<'catalogue'>, url: URL): Promise<CourseIndex> {
  const json = await fetchText(url);
  try {
    const index = JSON.parse(json);
    if (index.version === INDEX_VERSION && Array.isArray(index.lessons)) return { index, unread: 0 };
  } catch {
    // It is refused below, by name.
  }
  throw new WordedProblem(() => menuWords(parts)('search.damaged', { url: url.href }));
}

/** No build has made an index of a course that lies as its teacher wrote it, so all its lessons are read. */
async function indexPlainFiles(
  parts: Needs<'services'>,
  course: URL,
  language: Language,
): Promise<CourseIndex> {
  const original = await parts.services.lessons.original();
  const translationOf = async (file: URL): Promise<string> =>
    language === original.language ? '' : fetchSource(withEnding(file, `.${language}.md`)).catch(() => '');
  let unread = 0;
  const fetchLesson = async ({ id, program: path }: CourseEntry): Promise<object> => {
    const file = new URL(path, course);
    try {
      const [markdown, translation, program] = await Promise.all([
        fetchSource(withEnding(file, '.md')),
        translationOf(file),
        fetchProgram(file),
      ]);
      return { id, markdown, translation, program };
    } catch {
      unread++;
      return { id };
    }
  };
  const [translation, lessons] = await Promise.all([
    translationOf(course),
    Promise.all(original.chapters.flatMap((chapter) => chapter.lessons).map(fetchLesson)),
  ]);
  const sources = { language, markdown: original.markdown, translation, lessons };
  return { index: await ask<object>(parts, 'indexLessons', sources), unread };
}

export async function loadIndex(parts: Needs<'services' | 'catalogue'>): Promise<CourseIndex> {
  const { lessons } = parts.services;
  const [course, language] = [lessons.url(), lessons.language.peek()];
  const key = `${language} ${course.href}`;
  const loaded =
    knownIndexes.get(key) ??
    (await (lessons.isPacked
      ? fetchPackedIndex(parts, new URL(`search-index/${language}.json`, course))
      : indexPlainFiles(parts, course, language)));
  if (loaded.unread === 0) knownIndexes.set(key, loaded);
  return loaded;
}

export async function findLessons(
  parts: Needs<'services'>,
  { index }: CourseIndex,
  query: string,
): Promise<Hit[]> {
  return (await ask<{ hits: Hit[] }>(parts, 'findLessons', { index, query })).hits;
}
