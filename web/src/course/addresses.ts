// The relative addresses in a lesson's or a course's text.

import type { TextRun } from '../program/prose-runs.ts';

/**
 * A link definition, which Markdown does not show. In it the text takes its own address along into links,
 * snippets, drafts and exported pages.
 */
const OWN_ADDRESS = /^\[loopscope-address\]: <(https?:\/\/[^\s>]+)>$/m;

export function toUrl(address: string, base?: URL | string): URL | null {
  try {
    return new URL(address, base);
  } catch {
    return null;
  }
}

export function ownAddressOf(markdown: string): URL | null {
  return toUrl(OWN_ADDRESS.exec(markdown)?.[1] ?? '');
}

export function withOwnAddress(markdown: string, url: URL): string {
  return `${markdown.replace(OWN_ADDRESS, '')}\n\n[loopscope-address]: <${url.origin}${url.pathname}>\n`;
}

/** All that a parsed lesson or course holds, wherever it has prose. */
function runsIn(parsed: unknown): TextRun[] {
  if (typeof parsed !== 'object' || parsed === null) return [];
  return 'runs' in parsed ? (parsed.runs as TextRun[]) : Object.values(parsed).flatMap(runsIn);
}

/** Finds the lesson that an address names. Its `link` is for where that cannot open in place. */
export type LessonFinder = (url: URL) => Pick<TextRun, 'lesson' | 'link'> | undefined;

/** Makes them absolute, in place. True if any of them leads to a file. */
export function resolveAddresses(parsed: object, base: URL, findLesson?: LessonFinder): boolean {
  let leadsToFile = false;
  for (const run of runsIn(parsed)) {
    for (const field of ['image', 'link'] as const) {
      const address = run[field];
      if (!address) continue;
      // A lesson has no anchors.
      const url = address.startsWith('#') ? null : toUrl(address, base);
      run[field] = url?.href;
      if (url && field === 'link') Object.assign(run, findLesson?.(url));
      leadsToFile ||= url !== null && run[field] === url.href && !toUrl(address);
    }
  }
  return leadsToFile;
}
