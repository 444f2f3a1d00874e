// What the real engines have, as tests/surface/record.mjs records it and engine/cmake/surface/ hands it to a bundle.

/** An object, by its path: "Math", "Element.prototype", "node:fs", or "Timeout instance" for any such. */
interface Shape {
  /** The class that it inherits from. */
  is?: string;
  /** It is the object at this other path. */
  same?: string;
  /**
   * Each is "TYPE ACCESS [hidden] [fixed]: NAME NAME...". The type is what `typeof` gives, with a function's length
   * after a slash, or "handler" for `on…`, or "unknown". The access is "data", "setter" or "readonly". Hidden is
   * not enumerable, and fixed is not configurable.
   */
  members?: string[];
}

interface Shapes {
  shapes: Record<string, Shape>;
}

/** Its texts are names with spaces between. */
interface Recording extends Shapes {
  /** The globals that every engine has. */
  language: string;
  /** Those that have no `on…` property. */
  events: string;
  modules?: string;
}

declare module 'real:window' {
  const recording: Recording;
  export default recording;
}
declare module 'real:worker' {
  export { default } from 'real:window';
}
declare module 'real:node' {
  export { default } from 'real:window';
}
declare module 'real:idl' {
  const signatures: import('../idl/idl').Signatures;
  export default signatures;
}
/** "real:HOST/more" has the shapes that a later bundle names, and "real:HOST/all" has every one. */
declare module 'real:*' {
  const more: Shapes;
  export default more;
}
