// What we use of the npm ports of Node's own modules, which ship no types that stand without Node's globals.
// They check their own arguments.

declare module 'events/events.js' {
  type Callable = import('../../../runtime/js/values').Callable;

  export default class EventEmitter {
    static once: Callable;
    /** The listeners, by type. */
    _events: Record<string, unknown>;
    addListener: Callable;
    emit: Callable;
    listenerCount: Callable;
    off: Callable;
    on: Callable;
    once: Callable;
    prependListener: Callable;
    prependOnceListener: Callable;
    removeAllListeners: Callable;
    removeListener: Callable;
  }
}

declare module 'buffer/index.js' {
  export interface Buffer extends Uint8Array<ArrayBuffer> {
    toString(encoding?: unknown, start?: number, end?: number): string;
  }

  const exported: {
    Buffer: {
      prototype: Buffer;
      from(data: unknown, encoding?: unknown): Buffer;
      alloc(size: number): Buffer;
      concat(parts: Uint8Array[]): Buffer;
    };
  };
  export default exported;
}

declare module 'path-browserify' {
  type Callable = import('../../../runtime/js/values').Callable;
  type PassedOn = 'normalize' | 'isAbsolute' | 'join' | 'basename' | 'extname' | 'format' | 'parse';

  const path: Record<PassedOn, Callable> & {
    resolve(...parts: unknown[]): string;
    relative(from: string, to: string): string;
    dirname(file: unknown): string;
    sep: string;
    delimiter: string;
  };
  export default path;
}
