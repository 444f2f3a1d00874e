// The program that an element's attributes and children describe.

import { fetchText } from '../assets.ts';
import type { Opening } from '../session.ts';
import { Problem } from '../words.ts';
import type { Lessons } from './lessons.ts';
import { readLink } from './links.ts';
import { programFromFile, readProgram } from './program.ts';

/** Takes off the indentation that the host page's markup gave to a <pre>. */
export function dedent(text: string): string {
  const lines = text.replace(/^\s*\n|\s+$/g, '').split('\n');
  const indents = lines.filter((line) => line.trim()).map((line) => line.search(/\S/));
  const indent = indents.reduce((least, next) => Math.min(least, next), Infinity);
  return lines.map((line) => line.slice(indent)).join('\n');
}

function readChildren(element: HTMLElement): Opening {
  const textOf = (pre: Element | null): string => dedent(pre?.textContent ?? '');
  const main = element.querySelector<HTMLElement>('pre:not([data-html], [data-file])');
  const files = [...element.querySelectorAll<HTMLElement>('pre[data-file]')];
  return {
    program: readProgram({
      name: main?.dataset.name,
      module: element.hasAttribute('module'),
      code: textOf(main),
      html: textOf(element.querySelector('pre[data-html]')),
      files: Object.fromEntries(files.map((pre) => [pre.dataset.file, textOf(pre)])),
    }),
  };
}

async function readSource(url: URL): Promise<Opening> {
  const name = url.pathname.split('/').at(-1) ?? '';
  return (await readLink(url)) ?? { program: programFromFile(name, await fetchText(url)) };
}

function readInputs(json: string | null): unknown {
  try {
    return json && JSON.parse(json);
  } catch {
    throw new Problem('problem.field', { field: 'inputs' });
  }
}

export async function readEmbedded(element: HTMLElement, lessons: Lessons): Promise<Opening> {
  const attribute = (name: string): string | null => element.getAttribute(name);
  const locate = (path: string): URL => new URL(path, element.baseURI);
  const [src, lesson, html, step] = ['src', 'lesson', 'html', 'step'].map(attribute);

  let opening: Opening;
  if (lesson && !lesson.endsWith('.md')) opening = await lessons.open(lesson);
  else opening = src ? await readSource(locate(src)) : readChildren(element);
  if (lesson?.endsWith('.md')) opening.lesson = lessons.parse(await fetchText(locate(lesson)), lesson);

  const { program } = opening;
  const fetchFile = async (path: string): Promise<[string, string]> => [
    path.split('/').at(-1) ?? path,
    await fetchText(locate(path)),
  ];
  const files = await Promise.all((attribute('files')?.match(/\S+/g) ?? []).map(fetchFile));
  return {
    ...opening,
    step: step === 'end' ? Infinity : Number(step ?? opening.step) || 0,
    program: readProgram({
      ...program,
      html: html ? await fetchText(locate(html)) : program.html,
      files: { ...program.files, ...Object.fromEntries(files) },
      module: program.module || element.hasAttribute('module'),
      host: attribute('host') ?? program.host,
      poolSize: element.hasAttribute('pool') ? Number(attribute('pool')) : program.poolSize,
      inputs: readInputs(attribute('inputs')) ?? program.inputs,
    }),
  };
}
