// What structured cloning writes: JSON, so that it can cross from heap to heap. Objects are a flat list of
// records that refer to each other by index, so a deep structure needs no recursion.

import type { ErrorName, TypedArrayName } from '../../../../runtime/js/library/library';

export type { ErrorName };

/**
 * A string, a boolean, null and a plain number stand for themselves. `[n]` is the object of the nth record.
 * The rest is what JSON lacks: `[]` is undefined, and `["-0"]`, `["NaN"]` and `["Infinity"]` are numbers. A pair is a BigInt.
 */
export type Reference =
  | string
  | number
  | boolean
  | null
  | []
  | [index: number]
  | [number: string]
  | [hex: string, isNegative: boolean];

export type ViewKind = TypedArrayName | 'DataView';

/** All that it takes to make an object without its contents. */
export type Head =
  | [kind: 'Object']
  | [kind: 'Map' | 'Set']
  | [kind: 'Array', length: number]
  | [kind: 'Date', time: string]
  | [kind: 'RegExp', source: string, flags: string]
  | [kind: 'Box', primitive: Reference]
  | [kind: 'Error', name: ErrorName]
  | [kind: 'DOMException', name: string, message: string]
  | [kind: 'ArrayBuffer', base64: string]
  | [kind: 'SharedArrayBuffer', buffer: number]
  | [kind: ViewKind, buffer: Reference, byteOffset: number, length: number]
  | [kind: 'Blob', base64: string, type: string]
  | [kind: 'File', base64: string, type: string, name: string, lastModified?: number]
  | [kind: 'Transferred', name: string, data: unknown];

/** The contents are keys and values by turns, or a Set's values. */
export type ObjectRecord = [head: Head, contents: Reference[]];

export interface Message {
  root: Reference;
  /** Those of the transferred objects come first. */
  records: ObjectRecord[];
}
