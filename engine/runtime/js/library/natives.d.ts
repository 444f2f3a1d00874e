// The functions of engine/runtime/library/.

import type { Callable, SomeFunction } from '../values';
import type { Traps } from './lazy/proxy.entry.js';

/** A hash table with room for a fixed number of keys. */
export type KeyIndex = { readonly brand: unique symbol };

export type MathFunction =
  'acosh' | 'asinh' | 'atanh' | 'cbrt' | 'cosh' | 'expm1' | 'fround' | 'log1p' | 'sinh' | 'tanh';

export interface Natives extends Record<MathFunction, Callable> {
  createIndex(capacity: number): KeyIndex;
  /** The position stored for the key, or -1. */
  findKey(index: KeyIndex, key: unknown): number;
  placeKey(index: KeyIndex, key: unknown, position: number): void;

  fixedDigits(value: number, decimals: number): string;
  /** With 0 digits, as many as tell the number from its neighbours. */
  significantDigits(value: number, digits: number, forceExponent: boolean): string;

  /** "Date", "RegExp", "Uint8Array", "Proxy" and so on, whatever the object claims; "" for a primitive. */
  kindOf(value: unknown): string;
  /** Undefined unless the value is a proxy. */
  proxyHandlerOf(value: unknown): Traps | undefined;
  /**
   * From now on, `body` runs in place of Duktape's built-in when it is given a proxy: as `this` (position
   * -1), as the first argument (0), or as either of the first two (1).
   */
  routeProxies(builtIn: SomeFunction, position: number, body: SomeFunction): void;
  detach(buffer: ArrayBuffer): void;

  /** These two take a value whose kind is "RegExp". */
  regExpSource(regExp: unknown): string;
  /** One bit for each of the letters "gimsuydv". */
  regExpFlags(regExp: unknown): number;

  wellKnownSymbol(name: string): symbol;
  symbolDescription(symbol: symbol): string | undefined;
  /** The forms are NFC, NFD, NFKC and NFKD, in that order. */
  normalize(text: string, form: number): string;
  encodeBase64(bytes: Uint8Array): string;
  decodeBase64(text: string): Uint8Array;
}
