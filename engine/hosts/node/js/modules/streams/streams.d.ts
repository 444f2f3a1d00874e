// What our own code uses of Node's streams.
import type { LearnerObject, SomeFunction } from '../../types';

export type Done = (error?: unknown) => void;

export interface BufferState extends LearnerObject {
  length: number;
  highWaterMark: number;
  objectMode: boolean;
  destroyed: boolean;
}

export interface ReadableState extends BufferState {
  flowing: boolean | null;
  endEmitted: boolean;
  readingMore: boolean;
  resumeScheduled: boolean;
}

export interface WritableState extends BufferState {
  needDrain: boolean;
  finished: boolean;
  corked: number;
}

/** An EventEmitter, as a class that can be extended. */
export declare class Base {
  constructor(options?: unknown);
  emit(type: unknown, ...args: unknown[]): boolean;
  on(type: string, listener: unknown): this;
  once(type: string, listener: unknown): this;
  removeListener(type: string, listener: unknown): this;
  removeAllListeners(type?: string): this;
  listenerCount(type: string): number;
}

export declare class Readable extends Base {
  _readableState: ReadableState;
  /** See levels.js. */
  get _isOfNode(): boolean | undefined;
  destroyed: boolean;
  readable: boolean;
  readableEnded: boolean;
  readableFlowing: boolean | null;
  readableHighWaterMark: number;
  push(chunk: unknown, encoding?: string): boolean;
  read(size?: number): unknown;
  pause(): this;
  resume(): this;
  isPaused(): boolean;
  _read(size?: number): void;
  _undestroy(): void;
  destroy(error?: unknown): this;
}

export declare class Writable extends Base {
  _writableState: WritableState;
  destroyed: boolean;
  writable: boolean;
  writableCorked: number;
  writableEnded: boolean;
  writableFinished: boolean;
  writableHighWaterMark: number;
  writableLength: number;
  write(chunk: unknown, encoding?: unknown, done?: unknown): boolean;
  end(chunk?: unknown, encoding?: unknown, done?: unknown): this;
  cork(): void;
  uncork(): void;
  setDefaultEncoding(encoding: unknown): this;
  destroy(error?: unknown): this;
}

export declare class Duplex extends Readable {
  allowHalfOpen: boolean;
  _writableState: WritableState;
  writable: boolean;
  writableCorked: number;
  writableEnded: boolean;
  writableFinished: boolean;
  writableHighWaterMark: number;
  writableLength: number;
  write(chunk: unknown, encoding?: unknown, done?: unknown): boolean;
  end(chunk?: unknown, encoding?: unknown, done?: unknown): this;
  cork(): void;
  uncork(): void;
}

export interface StreamModule extends LearnerObject {
  Stream: typeof Base;
  Readable: typeof Readable;
  Writable: typeof Writable;
  Duplex: typeof Duplex;
  Transform: typeof Duplex;
  /** Returns what removes its listeners. */
  finished(stream: unknown, done: ((error?: LearnerObject) => void) | SomeFunction): () => void;
  addAbortSignal(signal: unknown, stream: unknown): void;
  getDefaultHighWaterMark(objectMode: boolean): number;
}
