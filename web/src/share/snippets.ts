// The text that a teacher pastes into a course page, and the page that stands alone.

import type { Shared } from '../program/share-link.ts';

function escapeText(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}

function attribute(name: string, value: string | undefined | false): string {
  return value ? ` ${name}="${escapeText(value).replaceAll('"', '&quot;')}"` : '';
}

/** Readable, so that the program can be edited in the course's own source. */
export function elementSnippet(base: URL, { program, step }: Shared): string {
  const pre = (attributes: string, text: string): string =>
    `<pre${attributes}>\n${escapeText(text.trimEnd())}\n</pre>`;
  const options = [
    attribute('host', program.host),
    attribute('pool', program.poolSize?.toString()),
    program.module ? ' module' : '',
    attribute('inputs', program.inputs.length > 0 && JSON.stringify(program.inputs)),
    attribute('step', step > 0 && String(step)),
  ];
  return [
    `<script type="module"${attribute('src', new URL('loopscope.js', base).href)}></script>`,
    `<loop-scope${options.join('')}>`,
    pre(attribute('data-name', !/^main\.m?js$/.test(program.name) && program.name), program.code),
    ...(program.html ? [pre(' data-html', program.html)] : []),
    ...Object.entries(program.files).map(([name, text]) => pre(attribute('data-file', name), text)),
    '</loop-scope>',
  ].join('\n');
}

export function frameSnippet(base: URL, fragment: string): string {
  const src = attribute('src', new URL(`embed.html#${fragment}`, base).href);
  return `<iframe${src} title="loopscope" width="100%" height="520" frameborder="0" loading="lazy"></iframe>`;
}

/** Fills the one gap in export.html, as `loopscope export` does. */
export function exportedPage(template: string, content: object): string {
  // With no "<" left, no text can end the script element that holds it.
  const json = JSON.stringify(content).replaceAll('<', '\\u003c');
  return template.replace(/"__LOOPSCOPE_[A-Z]+__"/, () => json);
}
