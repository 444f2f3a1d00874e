// Loupe's links: "?code=" and then encodeURIComponent(btoa(js) + "!!!" + btoa(html)).

import { Problem } from '../words.ts';
import { type Program, readProgram } from './program.ts';
import { withoutClosingPunctuation } from './punctuation.ts';

/** Null if the query has no `code`. Throws a Problem if it has one that cannot be read. */
export function decodeLoupeQuery(query: string): Program | null {
  // Not URLSearchParams, which would turn base64's "+" into a space.
  const value = /[?&]code=([^&#]*)/.exec(query)?.[1];
  if (value === undefined) return null;
  try {
    // Base64 has no "%", so decoding twice harms no link that was encoded once.
    const parts = withoutClosingPunctuation(decodeURIComponent(decodeURIComponent(value))).split('!!!');
    const [code, html] = parts.map((part) => atob(part.replace(/=+$/, '')));
    return readProgram({ code, html });
  } catch {
    throw new Problem('problem.linkDamaged');
  }
}
