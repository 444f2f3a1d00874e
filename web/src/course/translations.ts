// Finds the translation of a lesson or of a course's index. It loads only for a reader of another language.
//
// A translation that matches its original has the same parts, so the page reads it as it would any lesson.
// engine/teach/lessons/translation.h decides whether it does: when a course is packed, or else in the tutor.

import type { EngineClient } from '../engine/client.ts';
import { ENGLISH, LANGUAGES, type Language, Problem } from '../words.ts';
import type { Home, Translation, Translations } from './home.ts';
import { fetchSource } from './plain-files.ts';

interface Original {
  id?: string;
  markdown: string;
  language: Language;
  home: Home;
}

/** See engine/tutor/course/package.cpp. */
interface Bundle {
  course?: Translation;
  lessons: Record<string, Translation>;
}

/** By address, so that a page's elements share one download. */
const downloads = new Map<string, Promise<string | undefined>>();
const verdicts = new Map<string, Promise<Translation | undefined>>();

/** A failure is forgotten, so that the next lesson tries again. */
function once<Value>(
  known: Map<string, Promise<Value>>,
  key: string,
  find: () => Promise<Value>,
): Promise<Value> {
  const found = known.get(key) ?? find();
  known.set(key, found);
  found.catch(() => known.delete(key));
  return found;
}

/** Undefined if the server says that it has none. */
function download(url: URL): Promise<string | undefined> {
  return once(downloads, url.href, () =>
    fetchSource(url).catch((problem: unknown) => {
      const isAbsent =
        problem instanceof Problem && (problem.word === 'course.webPage' || problem.holes.status === 404);
      if (!isAbsent) throw problem;
      return undefined;
    }),
  );
}

/** The service worker keeps what passes through it, and it starts only after a first visit's first lesson. */
function keepOffline(url: URL): void {
  // A sandboxed frame throws at the very mention of a service worker.
  if (origin === 'null' || url.origin !== origin) return;
  navigator.serviceWorker?.addEventListener('controllerchange', () => void fetch(url).catch(console.warn));
}

async function fetchBundle(course: URL, language: Language): Promise<Bundle> {
  const url = new URL(`translations.${language}.json`, course);
  if (!downloads.has(url.href)) keepOffline(url);
  return JSON.parse((await download(url)) ?? '{"lessons":{}}');
}

/** NAME.fa.md beside NAME.md. */
async function fetchBeside(
  tutor: EngineClient,
  file: URL,
  language: Language,
  given: { original: string; isCourse: boolean },
): Promise<Translation | undefined> {
  // A lesson that is written into a page has the page's address.
  if (!file.pathname.endsWith('.md')) return undefined;
  const url = new URL(file);
  url.pathname = url.pathname.replace(/md$/, `${language}.md`);
  const markdown = await download(url);
  if (markdown === undefined) return undefined;
  return once(verdicts, url.href + given.original, async () => {
    const question = { ...given, translation: markdown };
    const request = { kind: 'compare', program: {}, usualRun: null, question, catalogue: ENGLISH } as const;
    const reply = await tutor.ask(request, new AbortController().signal);
    const { mismatches, isByModel }: { mismatches: string[]; isByModel: boolean } = JSON.parse(
      new TextDecoder().decode(reply),
    );
    for (const mismatch of mismatches) console.warn(`${url.href}:${mismatch}`);
    return mismatches.length === 0 ? { markdown, isByModel } : undefined;
  });
}

export async function ofLesson(
  tutor: EngineClient,
  { id = '', markdown, home }: Original,
  language: Language,
): Promise<Translation | undefined> {
  if (home.translations) return home.translations[language];
  if (!home.packed)
    return home.url && fetchBeside(tutor, home.url, language, { original: markdown, isCourse: false });
  const { lessons } = await fetchBundle(home.packed, language);
  return Object.hasOwn(lessons, id) ? lessons[id] : undefined;
}

/** `course` is a packed folder, or the index itself. */
export async function ofCourse(
  tutor: EngineClient,
  course: URL,
  original: string,
  language: Language,
): Promise<Translation | undefined> {
  if (course.pathname.endsWith('/')) return (await fetchBundle(course, language)).course;
  return fetchBeside(tutor, course, language, { original, isCourse: true });
}

/** All that can be had just now, for a page that is to stand alone. */
export async function allOfLesson(tutor: EngineClient, lesson: Original): Promise<Translations> {
  const others = (Object.keys(LANGUAGES) as Language[]).filter((language) => language !== lesson.language);
  const find = async (language: Language) => [
    language,
    await ofLesson(tutor, lesson, language).catch(console.warn),
  ];
  return Object.fromEntries(await Promise.all(others.map(find)));
}
