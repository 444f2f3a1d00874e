/** Where hosts differ in the APIs that they all have. Most members make the error for one mistake. */
export interface ApiDialect {
  /** What a blob's address starts with, before its random part. */
  objectUrlPrefix: string;
  /** A browser reads even a blob in memory in a later task. */
  readsBlobsInMicrotask: boolean;
  /** Its URL, Event and the like are ordinary classes, so they clone as plain objects. */
  clonesPlatformObjects: boolean;
  /** What the errors of structuredClone start with. */
  cloneBlame: string;
  /** The reasons of a signal that was given none, and of AbortSignal.timeout(). */
  abortMessage: string;
  timeoutMessage: string;

  /** For a host that does not follow the DOM standard's way from listener to listener. */
  callListeners?(event: import('./event.js').Event): void;

  idl: import('./idl/idl').IdlErrors;

  illegalConstructor(name: string): object;
  eventUnderWay(type: string): object;
  missingMark(name: string): object;
  invalidUrl(input: unknown, isBaseBad: boolean): object;
  invalidUtf8(): object;
  invalidBase64(): object;
  notLatin1(): object;
  /** `kind` is "Float32". */
  notIntegers(kind: string): object;
  tooManyRandomBytes(count: number, most: number): object;
}
