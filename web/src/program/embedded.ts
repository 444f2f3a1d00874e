// The program that an element's attributes and children describe.

import { fetchText } from '../assets.ts';
import { ownAddressOf } from '../course/addresses.ts';
import { Problem } from '../words.ts';
import type { Lesson, Lessons } from './lessons.ts';
import { readLink } from './links.ts';
import { type Opening, openingOf, withProgram } from './opening.ts';
import { isScriptName, isWhole, programFromFile, readProgram } from './program.ts';
import { type Breakpoints, readBreakpoints } from './work.ts';

/** Takes off the indentation that the host page's markup gave to a <pre>. */
export function dedent(text: string): string {
  const lines = text.replace(/^\s*\n|\s+$/g, '').split('\n');
  const indents = lines.filter((line) => line.trim()).map((line) => line.search(/\S/));
  const indent = indents.reduce((least, next) => Math.min(least, next), Infinity);
  return lines.map((line) => line.slice(indent)).join('\n');
}

function readJson(field: string, json: string | null | undefined): unknown {
  try {
    return json ? JSON.parse(json) : undefined;
  } catch {
    throw new Problem('problem.field', { field });
  }
}

function textOf(pre: HTMLElement | null): string {
  const text = pre?.textContent ?? '';
  if (pre?.dataset.exact === undefined) return dedent(text);
  return pre.dataset.exact === 'json' ? String(readJson('data-exact', text) ?? '') : text;
}

/** Its addresses are relative to the page, unless it was shared from elsewhere. */
function readInlineLesson(pre: HTMLElement, lessons: Lessons): Lesson {
  const markdown = textOf(pre);
  return lessons.parse(markdown, 'data-lesson', ownAddressOf(markdown) ? {} : { url: new URL(pre.baseURI) });
}

function readChildren(element: HTMLElement, lessons: Lessons): Opening {
  const find = (selector: string) => element.querySelector<HTMLElement>(selector);
  const main = find('pre:not([data-html], [data-file], [data-lesson])');
  const files = [...element.querySelectorAll<HTMLElement>('pre[data-file]')];
  const lesson = find('pre[data-lesson]');
  const lessonProgram = readJson('data-program', lesson?.dataset.program);
  return {
    program: readProgram({
      name: main?.dataset.name,
      module: element.hasAttribute('module'),
      code: textOf(main),
      html: textOf(find('pre[data-html]')),
      files: Object.fromEntries(files.map((pre) => [pre.dataset.file, textOf(pre)])),
    }),
    lesson: lesson ? readInlineLesson(lesson, lessons) : undefined,
    lessonProgram: lessonProgram ? readProgram(lessonProgram) : undefined,
  };
}

/** An address's last path segment, without its query or fragment. */
function fileName(address: string): string {
  return address.replace(/[?#].*/s, '').replace(/.*\//s, '');
}

async function readSource(url: URL, lessons: Lessons): Promise<Opening> {
  const name = fileName(url.pathname);
  const shared = isScriptName(name) ? null : await readLink(url);
  return shared ? openingOf(shared, lessons) : { program: programFromFile(name, await fetchText(url)) };
}

/** The program and its lesson, before the attributes that add to them. */
async function readBasis(element: HTMLElement, lessons: Lessons): Promise<Opening> {
  const [src, lesson] = [element.getAttribute('src'), element.getAttribute('lesson')];
  const isOwnLesson = lesson && fileName(lesson).endsWith('.md');
  if (lesson && !isOwnLesson) {
    const course = await lessons.open(lesson);
    const hasProgram = element.querySelector('pre[data-exact]');
    return hasProgram ? withProgram(course, readChildren(element, lessons).program) : course;
  }
  const opening = src
    ? await readSource(new URL(src, element.baseURI), lessons)
    : readChildren(element, lessons);
  if (!isOwnLesson) return opening;
  const url = new URL(lesson, element.baseURI);
  return {
    ...opening,
    lesson: lessons.parse(await fetchText(url), lesson, { url }),
    lessonProgram: undefined,
  };
}

function readCounts(element: HTMLElement, field: string): number[] | undefined {
  const counts = element.getAttribute(field)?.match(/\S+/g)?.map(Number);
  if (counts && !counts.every(isWhole)) throw new Problem('problem.field', { field });
  return counts;
}

function breakpointsOf(element: HTMLElement): Breakpoints | undefined {
  const json = element.getAttribute('breakpoints');
  try {
    return json ? readBreakpoints(JSON.parse(json)) : undefined;
  } catch {
    throw new Problem('problem.field', { field: 'breakpoints' });
  }
}

export function readStep(text: string | null): number {
  return text === 'end' ? Infinity : Number(text) || 0;
}

export async function readEmbedded(element: HTMLElement, lessons: Lessons): Promise<Opening> {
  const attribute = (name: string): string | null => element.getAttribute(name);
  const fetchPath = (path: string): Promise<string> => fetchText(new URL(path, element.baseURI));
  const [html = null, step = null] = ['html', 'step'].map(attribute);

  const opening = await readBasis(element, lessons);
  const { program } = opening;
  const fetchFile = async (path: string): Promise<[string, string]> => [
    fileName(path),
    await fetchPath(path),
  ];
  const files = await Promise.all((attribute('files')?.match(/\S+/g) ?? []).map(fetchFile));
  const described = {
    ...opening,
    ...(step === null
      ? { moment: attribute('moment') ?? opening.moment }
      : { step: readStep(step), moment: undefined }),
    choices: readCounts(element, 'order') ?? opening.choices,
    taskLimit: readCounts(element, 'task-limit')?.[0] ?? opening.taskLimit,
    workLimit: readCounts(element, 'work-limit')?.[0] ?? opening.workLimit,
    breakpoints: breakpointsOf(element) ?? opening.breakpoints,
    program: readProgram({
      ...program,
      html: html ? await fetchPath(html) : program.html,
      files: { ...program.files, ...Object.fromEntries(files) },
      module: program.module || element.hasAttribute('module'),
      host: attribute('host') ?? program.host,
      poolSize: element.hasAttribute('pool') ? Number(attribute('pool')) : program.poolSize,
      seed: readCounts(element, 'seed')?.[0] ?? program.seed,
      inputs: readJson('inputs', attribute('inputs')) ?? program.inputs,
    }),
  };
  // The attributes are part of a teacher's own lesson, but a change to one whose program is known.
  const isKnown = opening.lesson?.id || opening.lessonProgram;
  return isKnown ? withProgram({ ...described, program }, described.program) : described;
}
