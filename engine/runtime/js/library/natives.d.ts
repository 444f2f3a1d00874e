// The functions of engine/runtime/library/.

import type { Callable, SomeFunction } from '../values';
import type { SharedOperation, WaitResult } from '../../../enums';
import type { Traps } from './lazy/proxy.entry.js';

/** A hash table with room for a fixed number of keys. */
export type KeyIndex = { readonly brand: unique symbol };

export type MathFunction =
  'acosh' | 'asinh' | 'atanh' | 'cbrt' | 'cosh' | 'expm1' | 'fround' | 'log1p' | 'sinh' | 'tanh';

/**
 * What is done with the callback's result. "generate" is "map" for Array.from(), and "reduce" keeps its total in
 * `output[0]`. The last two stop before the item that gives such a result.
 */
export type HotPass = 'visit' | 'map' | 'generate' | 'filter' | 'reduce' | 'untilTruthy' | 'untilFalsy';

export interface Natives extends Record<MathFunction, Callable> {
  createIndex(capacity: number): KeyIndex;
  /** The position stored for the key, or -1. */
  findKey(index: KeyIndex, key: unknown): number;
  placeKey(index: KeyIndex, key: unknown, position: number): void;
  /** The position that the key has, or else is given. */
  addKey(index: KeyIndex, key: unknown, position: number): number;
  enlargeIndex(index: KeyIndex, capacity: number): KeyIndex;

  /** Goes on through the list for as long as the fast path can, and gives the position that is next. */
  passHotItems(
    pass: HotPass,
    list: object,
    callback: unknown,
    self: unknown,
    at: number,
    length: number,
    output?: object,
  ): number;
  /** These two give a new array. */
  sortByCall<Item>(list: Item[], compare: SomeFunction): Item[];
  sortByText<Item>(list: Item[], texts: string[]): Item[];
  sortNumbers(typedArray: object): void;
  /** These two do nothing, and say so, unless the items lie side by side. */
  fillDense(list: object, value: unknown, start: number, end: number): boolean;
  spreadDense(target: unknown[], source: unknown[]): boolean;
  /** Virtual time. See cost.js. */
  spend(nanoseconds: number): void;

  fixedDigits(value: number, decimals: number): string;
  /** With 0 digits, as many as tell the number from its neighbours. */
  significantDigits(value: number, digits: number, forceExponent: boolean): string;

  /** `BigInt(value)`. */
  makeBigInt(value: unknown): bigint;
  /** Undefined unless it is a BigInt or the object of one. */
  unboxBigInt(value: unknown): bigint | undefined;
  bigIntText(value: bigint, radix: number): string;
  /** `BigInt.asIntN` and `asUintN`, which convert the value as a BigInt64Array does. */
  wrapBigInt(bits: number, value: unknown, isSigned: boolean): bigint;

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

  // runtime/shared/atomics_natives.cpp explains these.
  createSharedBuffer(size: number): number;
  openSharedBuffer(buffer: number): ArrayBuffer;
  sharedBufferOf(value: unknown): number;
  atomic(
    operation: SharedOperation,
    array: unknown,
    index: unknown,
    operand?: unknown,
    expected?: unknown,
  ): number | undefined;
  waitOnCell(array: object, index: number, expected: number, timeoutMs: number, blocks: boolean): WaitResult;
  awaitNotice(array: object, index: number, job: number): void;
  endAsyncWait(job: number): WaitResult;
  notifyCell(array: object, index: number, most: number): number;
  coreCount(): number;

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
