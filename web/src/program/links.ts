// Reads any address that holds a program.

import { decodeLoupeQuery } from './loupe-link.ts';
import { decodeShared } from './share-link.ts';
import type { Shared } from './work.ts';

/** Whether an address of our own has a program in it, sound or not. */
export function holdsProgram({ search, hash }: Pick<URL, 'search' | 'hash'>): boolean {
  return /[?&]code=/.test(search) || /[#&]p=/.test(hash);
}

/** Whether a pasted text is nothing but a link to a program. Other sites have a `code` or a `p` too. */
export function isProgramLink(text: string): boolean {
  if (!/^\s*https?:\/\/\S+\s*$/.test(text)) return false;
  const isLoupes = /^[^?]*(loupe|loopscope)[^?]*\?(.*&)?code=|[?&]code=[^&#]*(!|%21|%2521){3}/i.test(text);
  return isLoupes || /#p=\d+\.[\w-]{8}/.test(text);
}

export async function readLink(url: URL): Promise<Shared | null> {
  const shared = await decodeShared(url.hash);
  if (shared) return shared;
  const program = decodeLoupeQuery(url.search);
  return program && { program, step: 0, choices: [] };
}
