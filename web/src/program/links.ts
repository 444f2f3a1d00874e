// Reads any address that holds a program.

import { decodeLoupeQuery } from './loupe-link.ts';
import { decodeShared, type Shared } from './share-link.ts';

/** Whether a pasted text is nothing but such an address. */
export function isProgramLink(text: string): boolean {
  return /^\s*https?:\/\/\S*([?&]code=|#p=)\S*\s*$/.test(text);
}

export async function readLink(url: URL): Promise<Shared | null> {
  const shared = await decodeShared(url.hash);
  if (shared) return shared;
  const program = decodeLoupeQuery(url.search);
  return program && { program, step: 0, choices: [] };
}
