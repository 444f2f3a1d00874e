// What the standard library offers to its lazy bundles and to the hosts, as `runtime.library`.

import type { Callable, Constructor, Descriptor, LearnerObject } from '../values';
import type { Traps } from './lazy/proxy.entry.js';
import type { Table } from './table.js';

export type CollectionKind = 'Map' | 'Set' | 'WeakMap' | 'WeakSet';

export interface Collection {
  kind: CollectionKind;
  table: Table;
}

export interface IteratorKind<State> {
  prototype: object;
  make(state: State): object;
  /** Undefined for any other value. */
  stateOf(iterator: unknown): State | undefined;
}

/** Object's functions, with `unknown` where TypeScript's own declarations leave a result unchecked. */
export interface ObjectFunctions {
  /** The caller says what the new object is going to hold. */
  create<Shape = LearnerObject>(prototype: object | null): Shape;
  defineProperty<Target>(
    target: Target,
    key: PropertyKey,
    descriptor: Descriptor | PropertyDescriptor,
  ): Target;
  getOwnPropertyDescriptor(target: unknown, key: PropertyKey): Descriptor | undefined;
  getPrototypeOf(target: unknown): LearnerObject | null;
  setPrototypeOf<Target>(target: Target, prototype: object | null): Target;
}

export type ErrorName = `${'' | 'Eval' | 'Range' | 'Reference' | 'Syntax' | 'Type' | 'URI'}Error`;
export type TypedArrayName =
  `${'Int8' | 'Uint8' | 'Uint8Clamped' | 'Int16' | 'Uint16' | 'Int32' | 'Uint32' | 'Float32' | 'Float64' | 'BigInt64' | 'BigUint64'}Array`;

type Globals = typeof globalThis;

export interface StandardTypes
  extends Pick<Globals, 'Array' | 'Map' | 'Set' | 'Date' | 'RegExp' | 'AggregateError' | ErrorName> {
  Iterator: Constructor;
}

export type BinaryTypes = Pick<Globals, 'ArrayBuffer' | 'DataView' | TypedArrayName>;

/** An object's functions by name, as they were before any program ran. */
export type Snapshot = Record<string, Callable>;

/** Duktape's own built-ins, which no program sees. */
export interface DuktapeBuiltIns extends BinaryTypes {
  Object: Pick<ObjectConstructor, 'keys'> & Snapshot;
  Reflect: Pick<ObjectFunctions, 'getOwnPropertyDescriptor'> & Pick<typeof Reflect, 'ownKeys'> & Snapshot;
  objectMethods: Snapshot;
  protoAccessor: Required<Descriptor>;
  /** It calls seven of the traps. */
  Proxy: new <Target extends object>(
    target: Target,
    handler: ProxyHandler<Target> | Traps,
  ) => Target;
  TextEncoder: new () => { encode(text: string): Uint8Array };
  TextDecoder: new (
    encoding?: string,
    options?: { fatal?: boolean; ignoreBOM?: boolean },
  ) => { decode(bytes?: Uint8Array, options?: { stream?: boolean }): string };
}

export interface Library {
  /** The standard constructors, whatever the program does to the globals. */
  types: StandardTypes;
  /** The same for ArrayBuffer and its views. */
  binaryTypes(): BinaryTypes & { detach(buffer: ArrayBuffer): void };
  /** `open` gives this heap's SharedArrayBuffer for one of the run's. */
  sharedMemory(): { open(buffer: number): ArrayBuffer };
  duktape: DuktapeBuiltIns;

  // Built-ins as they were before the program ran.

  random(): number;
  arrayMethods: Snapshot;
  arrayFrom(items: unknown, transform?: unknown, self?: unknown): unknown[];
  functionToString(this: unknown): string;
  toJson(value: unknown): string;
  fromJson(text: string): unknown;

  // The console's text.

  /** `options` are those of util.inspect or, in its older form, `showHidden`. */
  inspect(value: unknown, options?: unknown, depth?: unknown): string;
  /** `options` are for the values that it inspects. */
  format(args: ArrayLike<unknown>, options?: object): string;
  /** How many columns of a terminal the text takes. */
  widthOf(text: string): number;

  // What an object really is. None of these asks the object itself.

  collectionOf(value: unknown): Collection | undefined;
  /** V8's name for a weak reference, a generator or a built-in iterator: "#<WeakRef>", "[object Generator]". */
  opaqueNameOf(value: object): string | undefined;
  flagLettersOf(regExp: unknown): string;

  // The standard's [[Get]], [[Set]] and [[Delete]].

  getProperty(target: LearnerObject, key: PropertyKey, receiver: unknown): unknown;
  setProperty(target: LearnerObject, key: PropertyKey, value: unknown, receiver: unknown): boolean;
  deleteProperty(target: LearnerObject, key: PropertyKey): boolean;
  withInheritedKeys(own: string[], prototype: unknown): string[];

  defineIterator<State>(
    tag: string,
    advance: (state: State) => { value: unknown; done: boolean },
  ): IteratorKind<State>;
  /** A Map that no program can tamper with. */
  Table: typeof import('./table.js').Table;
}

/** What the entry of each bundle in lazy/ returns, apart from those that only hold methods. */
export interface LazyBundles {
  'call-sites.js': ReturnType<typeof import('./lazy/call-sites.entry.js').default>;
  'shared-memory.js': ReturnType<Library['sharedMemory']>;
  'binary.js': ReturnType<Library['binaryTypes']>;
  'console-table.js': (data: LearnerObject, columns: unknown) => string;
  'date-text.js': { parse(text: string): number };
  'json-errors.js': {
    /** Throws V8's SyntaxError, if the text has a mistake. */
    checkSyntax(text: string): void;
    cycleError(value: unknown): TypeError;
  };
}
