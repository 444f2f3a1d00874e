// A link's fragment is "#p=VERSION.DATA". DATA is JSON, compressed with zlib, in base64url.
// zlib's checksum is what tells a damaged link from a different program.
// Version 2 added the moment and the lesson, so a link of version 1 reads as one that has neither.

import { Problem } from '../words.ts';
import { isRecord } from './program.ts';
import { withoutClosingPunctuation } from './punctuation.ts';
import { readCount, readWork, type Shared } from './work.ts';

const VERSION = '2';
const KNOWN_VERSIONS = ['1', VERSION];
const MAX_JSON_BYTES = 16 << 20;

export async function encodeShared(shared: Shared): Promise<string> {
  const compressed = new Blob([JSON.stringify(shared)])
    .stream()
    .pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(compressed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `p=${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<unknown> {
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MAX_JSON_BYTES) throw new RangeError('The link unpacks to too much.');
      controller.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
  return new Response(stream.pipeThrough(bounded)).json();
}

function readShared(value: unknown): Shared {
  if (!isRecord(value)) throw new TypeError('Not a shared program.');
  const { step, moment } = value;
  return { ...readWork(value), step: readCount(step), ...(typeof moment === 'string' && { moment }) };
}

/** Null if the fragment holds no program. Throws a Problem if it holds one that cannot be read. */
export async function decodeShared(fragment: string): Promise<Shared | null> {
  const payload = new URLSearchParams(fragment.replace(/^#/, '')).get('p');
  if (payload === null) return null;
  const [, version, data = ''] = /^(\d+)\.(.*)$/s.exec(payload) ?? [];
  if (version !== undefined && !KNOWN_VERSIONS.includes(version)) throw new Problem('problem.linkVersion');
  try {
    return readShared(await inflate(fromBase64(withoutClosingPunctuation(data))));
  } catch {
    throw new Problem('problem.linkDamaged');
  }
}
