// What we use of the npm port of Node's `path`, which ships no types that stand without Node's globals.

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
