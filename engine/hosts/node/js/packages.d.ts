// What we use of npm packages that ship no types, or none that stand without Node's globals.

/** The argument of a bundle that loads on demand: see engine/cmake/bundle.mjs. */
declare module 'given:host' {
  const host: import('./types').Host;
  export default host;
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

declare module 'readable-stream/lib/stream.js' {
  type Callable = import('./types').Callable;
  type Class = Callable & Record<PropertyKey, Callable> & { prototype: Record<PropertyKey, Callable> };

  const library: Callable & Record<string, Class> & { prototype: object; promises: Record<string, Callable> };
  export default library;
}

declare module 'string_decoder/lib/string_decoder.js' {
  export class StringDecoder {
    constructor(encoding?: unknown);
    encoding: string;
    write(bytes: Uint8Array): string;
    end(): string;
  }
}

declare module 'url/url.js' {
  const legacy: {
    Url: object;
    parse(
      text: string,
      parsesQuery: unknown,
      slashesMeanHost: unknown,
    ): { search: unknown; resolve(to: unknown): string };
    format(url: unknown): string;
  };
  export default legacy;
}

declare module 'http-parser-js' {
  export interface Head {
    versionMajor: number;
    versionMinor: number;
    /** Names and values by turns. */
    headers: string[];
    /** A place in `methods`. */
    method: number;
    url: string;
    statusCode: number;
    statusMessage: string;
    upgrade: boolean;
    shouldKeepAlive: boolean;
  }

  export class HTTPParser {
    static encoding: string;
    static methods: string[];
    static kOnHeaders: number;
    static kOnHeadersComplete: number;
    static kOnBody: number;
    static kOnMessageComplete: number;
    constructor(type: 'REQUEST' | 'RESPONSE');
    [callback: number]: unknown;
    execute(bytes: Uint8Array): number | Error;
    finish(): Error | undefined;
  }
}

declare module 'pako/lib/zlib/zstream.js' {
  export default class ZStream {
    input: Uint8Array;
    next_in: number;
    avail_in: number;
    output: Uint8Array;
    next_out: number;
    avail_out: number;
    msg: string;
  }
}

declare module 'pako/lib/zlib/deflate.js' {
  const deflating: {
    deflateInit2(
      stream: object,
      level: number,
      method: number,
      bits: number,
      memLevel: number,
      strategy: number,
      hashesAsOldZlib: boolean,
    ): number;
    deflate(stream: object, flush: number): number;
  };
  export default deflating;
}

declare module 'pako/lib/zlib/inflate.js' {
  const inflating: {
    inflateInit2(stream: object, bits: number): number;
    inflateReset(stream: object): number;
    inflate(stream: object, flush: number): number;
  };
  export default inflating;
}
