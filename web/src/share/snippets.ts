// The text that a teacher pastes into a course page.

import type { ReaderOption } from '../attributes.ts';
import { usualName } from '../program/program.ts';
import type { Shared } from '../program/work.ts';

// A parser turns a bare carriage return into a line feed.
function escapeText(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('\r', '&#13;');
}

function attribute(name: string, value: string | number | undefined | false): string {
  if (value === undefined || value === false) return '';
  return ` ${name}="${escapeText(String(value)).replaceAll('"', '&quot;')}"`;
}

/** A parser drops the line break after <pre>. Markup cannot hold a NUL or half of a surrogate pair at all. */
function exactPre(attributes: string, text: string): string {
  if (text.includes('\0') || /\p{Surrogate}/u.test(text)) {
    return `<pre data-exact="json"${attributes}>${escapeText(JSON.stringify(text))}</pre>`;
  }
  return `<pre data-exact${attributes}>\n${escapeText(text)}</pre>`;
}

/** Readable, so that the program can be edited in the course's own source. */
export function elementSnippet(base: URL, shared: Shared, chosen: ReaderOption[]): string {
  const { program, lesson, choices, taskLimit, workLimit, breakpoints = {}, step, moment } = shared;
  const options = [
    attribute('lesson', lesson && 'id' in lesson && lesson.id),
    attribute('host', program.host),
    attribute('pool', program.poolSize),
    attribute('seed', program.seed),
    program.module ? ' module' : '',
    attribute('inputs', program.inputs.length > 0 && JSON.stringify(program.inputs)),
    attribute('order', choices.length > 0 && choices.join(' ')),
    attribute('task-limit', taskLimit),
    attribute('work-limit', workLimit),
    attribute('breakpoints', Object.keys(breakpoints).length > 0 && JSON.stringify(breakpoints)),
    attribute('moment', step > 0 && moment),
    ...chosen.map((name) => ` ${name}`),
  ];
  const own = lesson && 'markdown' in lesson ? lesson : undefined;
  const ownProgram = attribute('data-program', own?.program && JSON.stringify(own.program));
  return [
    `<script type="module"${attribute('src', new URL('loopscope.js', base).href)}></script>`,
    `<loop-scope${options.join('')}>`,
    exactPre(
      attribute('data-name', program.name !== usualName(program.module) && program.name),
      program.code,
    ),
    ...(program.html ? [exactPre(' data-html', program.html)] : []),
    ...Object.entries(program.files).map(([name, text]) => exactPre(attribute('data-file', name), text)),
    ...(own ? [exactPre(` data-lesson hidden${ownProgram}`, own.markdown)] : []),
    '</loop-scope>',
  ].join('\n');
}

export function frameAddress(base: URL, fragment: string, chosen: ReaderOption[]): string {
  return new URL(`embed.html${chosen.length > 0 ? '?' : ''}${chosen.join('&')}#${fragment}`, base).href;
}

/** The referrer is how the frame knows which page a reader's edits belong to. */
export function frameSnippet(address: string): string {
  const src = attribute('src', address);
  const look = 'title="loopscope" width="100%" height="520" frameborder="0" loading="lazy"';
  return `<iframe${src} ${look} allow="clipboard-write" referrerpolicy="no-referrer-when-downgrade"></iframe>`;
}
