// Tells the embeds of a page apart, also after a teacher has added, moved or changed some.

import { isRecord } from '../program/program.ts';
import { readCount } from '../program/work.ts';

/** Where an embed stands. */
export interface EmbedPosition {
  page: string;
  /** The fragment, on a site that routes by it. A slide deck does too, so it cannot be part of `page`. */
  route: string;
  /** For each embed of the page: "#" and its id, or a digest of what it shows. Empty if that is not known. */
  labels: string[];
  index: number;
}

/** FNV-1a. `crypto.subtle` is missing on plain http. */
export function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return `${(hash >>> 0).toString(36)}-${text.length.toString(36)}`;
}

export function readPosition(value: unknown): EmbedPosition {
  if (!isRecord(value) || !Array.isArray(value.labels)) throw new TypeError('Not a position.');
  const { page, route, labels, index } = value;
  return { page: String(page), route: String(route), labels: labels.map(String), index: readCount(index) };
}

function elementsIn(root: ParentNode): Element[] {
  return [...root.querySelectorAll('*')].flatMap((element) => {
    if (element.localName === 'loop-scope') return [element];
    return element.shadowRoot ? elementsIn(element.shadowRoot) : [];
  });
}

function labelOf(element: Element): string {
  const sources = ['lesson', 'src', 'html'].map((name) => element.getAttribute(name));
  return element.id ? `#${element.id}` : digest(JSON.stringify([sources, element.textContent]));
}

export function elementPosition(element: Element): EmbedPosition {
  // One inside a closed shadow root is not found from above.
  const all = [...new Set([...elementsIn(document), element])];
  return {
    page: location.pathname + location.search,
    route: /^#[/!]/.test(location.hash) ? location.hash : '',
    labels: all.map(labelOf),
    index: all.indexOf(element),
  };
}

function labelOfFrame(frame: Window | undefined): string {
  try {
    if (frame?.location.pathname !== location.pathname) return '';
    const id = new URLSearchParams(frame.location.search).get('id');
    return id ? `#${id}` : digest(frame.location.search + frame.location.hash);
  } catch {
    // It is of another origin, or has not loaded yet.
    return '';
  }
}

export function framePosition(): EmbedPosition {
  const frames = Array.from({ length: parent.length }, (_, index) => parent[index]);
  const all = [...new Set([...frames, window])];
  // Unless the frame asks for more, the referrer names only the site, whose pages must not be taken for one.
  const namesPage = parent !== window && /\/\/[^/]*\/./.test(document.referrer);
  return {
    page: namesPage ? document.referrer : `${document.referrer} ${labelOfFrame(window)}`,
    route: '',
    labels: all.map(labelOfFrame),
    index: all.indexOf(window),
  };
}

/** An exported page holds one program. */
export function wholePagePosition(): EmbedPosition {
  return { page: location.pathname, route: '', labels: ['#'], index: 0 };
}

/** Whether the embed that stood at `then` is the one at `now`. "maybe" if it is gone, and this one is new. */
export function isSameEmbed(then: EmbedPosition, now: EmbedPosition): 'yes' | 'maybe' | 'no' {
  if (then.page !== now.page) return 'no';
  const [was = '', is = ''] = [then.labels[then.index], now.labels[now.index]];
  const twins = ({ labels }: EmbedPosition): number[] =>
    [...labels.keys()].filter((index) => labels[index] === was);
  const hasSameCount = then.labels.length === now.labels.length;

  const hasStayed = hasSameCount && [was, ''].includes(now.labels[then.index] ?? '');
  const index = hasStayed ? then.index : twins(now)[twins(then).indexOf(then.index)];
  if (index !== undefined) return index === now.index ? 'yes' : 'no';

  const areBothNamed = was.startsWith('#') && is.startsWith('#');
  if (areBothNamed || then.route !== now.route || then.labels.includes(is)) return 'no';
  if (!hasSameCount || then.labels.includes(now.labels[then.index] ?? '')) return 'maybe';
  return then.index === now.index ? 'yes' : 'no';
}
