// What the entry of every bundle receives: `export default function (runtime) {...}`.
// The entries of a host and of the library run once, while the heap is prepared (see realm.h), so at that
// time they only define things.

import type {
  ApiRole,
  BuiltInKind,
  Chore,
  JobRole,
  BlockCause,
  DispatchPhase,
  StopKind,
  Toolchain,
  UncaughtKind,
  Goal,
  JobKind,
  LogLevel,
  NoteRole,
  Queue,
} from '../../enums';
import type { LazyBundles, Library } from './library/library';
import type { Natives as LibraryNatives } from './library/natives';
import type { Callable, LearnerObject, SomeFunction } from './values';

export type * from './values';

export type JobId = number;
export type UnitId = number;

export type { ApiRole, Chore, JobKind, LogLevel, Queue };

/** The roles of those APIs that have one, by their names. */
export type ApiRoles = Record<string, ApiRole>;

/** A card on the screen. See trace::Job. */
export interface JobSpec {
  kind: JobKind;
  queue: Queue;
  role?: JobRole;
  /** For a callback that is the host's own: what it is for. */
  chore?: Chore;
  startsUnreferenced?: boolean;
  /** "setTimeout", "click" */
  api: string;
  /** "1000 ms", a URL */
  detail?: string;
  /** The learner's callback, for its name and range. A string is taken as the name. */
  callback?: unknown;
  /** Then a string `callback` is source text. */
  isCode?: boolean;
  delay?: number;
  rank?: number;
  /** The first job of those that share a card. */
  card?: JobId;
  /** From `site()`. The default is the learner's present line, or else the site of the running job. */
  site?: number;
}

export interface Source {
  name: string;
  text: string;
  goal?: Goal;
  /** For an inline script: the whole file, and the offset of `text` in it. */
  fileText?: string;
  offset?: number;
  /** Throw a SyntaxError that the program can catch, instead of stopping the run. */
  throws?: boolean;
  toolchain?: Toolchain;
}

export interface Position {
  file: string;
  line: number;
  column: number;
  /** The same place, as a row of Trace::ranges. */
  range: number;
}

/** See trace::LoadFailure. */
export interface LoadFailure {
  kind: import('../../enums').LoadFailureKind;
  file: string;
  exportName?: string;
  site?: number;
}

/** A host assigns the ones that it needs. */
export interface Hooks {
  /** Is shown the error that is about to be thrown because a file failed to load or link, and returns it. */
  loadFailed<Thrown extends object>(error: Thrown, failure: LoadFailure): Thrown;
  /** An error has left a callback or a script. The default logs "Uncaught ...". */
  uncaught(error: unknown, rejected?: object): void;
  /** HostPromiseRejectionTracker. */
  trackRejection(promise: object, operation: 'reject' | 'handle'): void;
  /** Runs at the end of a microtask checkpoint, once for each `requestAfterCheckpoint()`. */
  afterCheckpoint(): void;
  /** Is shown what a bundle's entry has returned, before anything else is. */
  bundleLoaded(exports: unknown): void;
  /** The exports of a module that is no ES module's file, or that file, or undefined to take the specifier as a path. */
  builtinModule(specifier: string, importerFile: string): LearnerObject | string | undefined;
  /** For import(): calls `proceed` when the host would have the file. */
  fetchModule(specifier: string, importerFile: string, proceed: () => void): void;
  importMeta(file: string): object;
}

/** Where hosts differ in the language itself, by their own wording or by the age of their V8. */
export interface Dialect {
  /** Throws unless queueMicrotask takes it. For a host whose globals have no Web IDL. */
  checkMicrotask?(callback: unknown): void;
  /** The message for a call of an API's constructor that lacks `new`. */
  missingNew(name: string): string;
  /**
   * How many pass between finding what import() asks for and running it, between that and the answer, or until
   * a failure to link is told. `levels` is how deep the modules that are new to the program import each other.
   * `awaits` is for a top-level await.
   */
  microtasksOfImport(levels: number, awaits: boolean): { before: number; after: number; toFail: number };
  /** Ends the reason for stopping a run that never ends: "a real page would freeze". */
  whenStuck: string;
  /** An error's `stack` is its own alone, and has the message that it was made with, whatever that is now. */
  keepsFirstMessage: boolean;
  /** Map and WeakMap have `getOrInsert` and `getOrInsertComputed`. */
  hasUpsert: boolean;
  /** `Atomics.wait` is allowed, as it is everywhere but in a window. */
  mayBlock: boolean;
  /** The message for `2n ** -1n`. */
  negativeExponent: string;
}

export interface Deferred {
  promise: Promise<unknown>;
  resolve(value?: unknown): void;
  reject(reason?: unknown): void;
}

export type Reaction = (value: unknown) => void;

/** A body that is suspended at an `await`. */
export interface Waiter {
  run(mode: 'next' | 'throw', value: unknown): void;
  body: SomeFunction;
  self: unknown;
  /** The promise that it will settle next, if it has one. */
  promise(): unknown;
}

/** The intrinsic Promise's operations. None has a frame, and none is affected by a learner's patches. */
export interface Promises {
  Promise: PromiseConstructor;
  /** `origin` names it in the promises panel: "fetch". The default is the function on top of the stack. */
  create(origin?: string): Promise<unknown>;
  /** The promise of a call of the async function that has this name, or none. */
  createForAsync(name: string): Promise<unknown>;
  resolve(promise: object, value?: unknown): void;
  reject(promise: object, reason: unknown): void;
  /** A new promise with its resolving functions. */
  defer(origin?: string): Deferred;
  /** PromiseResolve(%Promise%, value). */
  coerce(value: unknown): Promise<unknown>;
  /** PerformPromiseThen with no derived promise. `api` labels the job. */
  react(promise: object, onFulfilled: Reaction, onRejected: Reaction, api?: string): void;
  /** The same, for an `await` in the host's own code. */
  reactQuietly(promise: object, onFulfilled: Reaction, onRejected: Reaction): void;
  /** One that is in no panel, until it is handed to the program with `reveal`. */
  createHidden(): Promise<unknown>;
  reveal(promise: object, origin: string): void;
  /** `react`, for the frame on top of the stack, which is suspended next. */
  await(promise: object, waiter: Waiter): void;
  /** Undefined unless the value is a promise. */
  stateOf(
    value: unknown,
  ):
    | { state: 'pending' | 'fulfilled' | 'rejected'; value: unknown; isHandled: boolean; id: number }
    | undefined;
  markHandled(promise: object): void;
}

export interface Runtime<HostNatives = object> {
  global: LearnerObject;
  /** Those of the library and of RealmOptions::natives. */
  natives: LibraryNatives & HostNatives;
  library: Library;
  /** A host's entry assigns this first. */
  dialect: Dialect;
  hooks: Hooks;
  promises: Promises;

  // Defining things.

  /**
   * A native-looking function (not a constructor) that has an API frame while the learner calls it, or while
   * it is itself a callback. `label` names the frame, and its last part the function: "console.log".
   */
  api<F extends SomeFunction>(label: string, fn: F, length?: number, role?: ApiRole): F;
  /** The same look, with no frame. Changes `fn` itself. */
  builtin<F extends SomeFunction>(name: string, fn: F, length?: number): F;
  /** Wraps a class: it needs `new`, has the frame "new NAME", and keeps its prototype and statics. */
  apiConstructor<C extends SomeFunction & { prototype: object }>(name: string, type: C, length?: number): C;
  /** Makes the calls of one of the standard's functions show on the stack: see stack/built_ins.h. */
  markBuiltIn(fn: object, label: string, kind: BuiltInKind): void;
  /** Puts code in front of what `api` or `apiConstructor` made, inside its frame. False for any other function. */
  wrapBody(fn: object, wrap: (body: Callable) => Callable): boolean;
  /** Defines each member on `target`, not enumerable. Functions go through `api(prefix + key)`. */
  defineApis(target: object, prefix: string, members: object, roles?: ApiRoles): void;
  /** A writable, configurable property that is not enumerable. */
  define(target: object, key: PropertyKey, value: unknown): void;
  /** A global that is made at its first use. */
  lazyGlobal(name: string, make: () => unknown): void;
  /** The APIs that `make` calls get no frames. For what a getter builds on first use. */
  runUnseen<T>(make: () => T): T;
  /** Runs an embedded bundle's entry, once, as `entry(runtime, argument)`, and returns its result. */
  loadBundle<Name extends keyof LazyBundles>(name: Name): LazyBundles[Name];
  loadBundle(name: string, argument?: unknown): unknown;
  /** A key that no reflection or proxy can see. It is inherited, and cannot be added to a frozen object. */
  hiddenKey(name: string): symbol;
  /** How the variables panel shows what inherits from `prototype`. It must run none of the learner's code. */
  describeAs<T extends object>(
    prototype: T,
    describe: (value: T, preview: (part: unknown) => string) => string,
  ): void;
  /** `fn.apply(self, args)`, whatever the learner has patched. */
  apply(fn: SomeFunction, self: unknown, args: ArrayLike<unknown>): unknown;
  /** Whether the function that calls this was called with `new`. */
  isConstructing(): boolean;

  // Jobs: see loop::Thread. What `run` throws goes to `hooks.uncaught`. No checkpoint follows by itself.

  hold(spec: JobSpec, run?: () => void): JobId;
  schedule(spec: JobSpec, due: number, run: () => void): JobId;
  post(spec: JobSpec, run: () => void): JobId;
  enqueue(job: JobId): void;
  reschedule(job: JobId, due: number): void;
  cancel(job: JobId, api?: string): void;
  runningJob(): JobId;
  /** A number that each job inherits from the code that made it, for AsyncLocalStorage. */
  asyncContext(): number;
  setAsyncContext(context: number): void;

  // Running the learner's code.

  /**
   * Calls a callback, whose frame is drawn as the card of `job` (by default the running one, if the stack is
   * empty). What it throws goes to `hooks.uncaught`, and the result is then undefined.
   */
  invoke(callback: SomeFunction, self?: unknown, args?: ArrayLike<unknown>, job?: JobId): unknown;
  /** The same, but what it throws is thrown. */
  callBack(callback: SomeFunction, self?: unknown, args?: ArrayLike<unknown>, job?: JobId): unknown;
  /** If the next frame is that function's, it is shown as a listener of the event. */
  expectListener(listener: SomeFunction, event: string): void;
  /** Drains the microtasks, if the stack is empty. */
  checkpoint(): void;
  requestAfterCheckpoint(): void;
  /** Compiles. Invalid or unsupported code stops the run. */
  load(source: Source): UnitId;
  /** The files that `path` may mean in the file `importer`, the likeliest first. */
  pathsMeantBy(path: string, importer: string): string[];
  /** A script with top-level await, import or export has become a module. */
  goalOf(unit: UnitId): Goal;
  /** Throws what the script throws. */
  runScript(unit: UnitId): void;
  runCommonJs(
    unit: UnitId,
    exports: unknown,
    require: unknown,
    module: unknown,
    filename: string,
    dirname: string,
  ): void;
  runModule(unit: UnitId, onError: (error: unknown) => void, onDone?: () => void): void;
  /** For `require` of one of the program's files. Gives its namespace, or says why it cannot run at once. */
  runModuleNow(file: string): object | 'awaits' | 'isRunning';

  // Library code: see runtime/black_box/.

  /** A CommonJS unit, from a pack that the build has compiled. `title` names its frames and cards. */
  loadPack(pack: string, title: string): UnitId;
  /** Whether the code that runs now is a library's, or an API that one has called. */
  isInLibrary(): boolean;
  /** A library is being told that there is no such thing, since it is not simulated. */
  noteAbsence(name: string): undefined;
  /** What `run` does takes neither work nor virtual time. */
  runUncounted<T>(run: () => T): T;

  // Time, in virtual milliseconds.

  now(): number;
  /** Date.now() when now() is 0. */
  epoch: number;
  /** now(), for a clock that the learner reads (performance.now, hrtime): a busy-wait on it is sped up. */
  readClock(): number;
  /** Records a Block step, and spends the time. `reason` is "alert", or a URL. */
  block(reason: string, ms: number, cause?: BlockCause): void;

  // The trace.

  /** `values` are those that the text shows, so that the learner can open them. */
  log(level: Exclude<LogLevel, 'uncaught'>, text: string, values?: ArrayLike<unknown>): void;
  /** Prints what nothing handled. `origin` is a Position's range, and `rejected` a promise's id. */
  logUncaught(what: UncaughtKind, text: string, origin?: number, rejected?: number, values?: unknown[]): void;
  /** Whether the engine threw it for lack of stack. */
  isStackOverflow(thrown: unknown): boolean;
  /** A step that tells a rule. `key` is in the string catalogue, and `detail` fills its {detail}. */
  note(key: string, detail?: string, role?: NoteRole): void;
  /** `change` is as a sentence gives it: "#count textContent". */
  notePageChange(node: number, change: string): void;
  noteDispatchBegin(dispatch: number, isStep: boolean): void;
  /** It is a step if a listener is about to be called. */
  noteDispatchVisit(pathIndex: number, phase: DispatchPhase, listener?: JobId): void;
  noteDispatchStop(how: StopKind): void;
  noteDispatchEnd(dispatch: number, defaultAction: string | undefined, isStep: boolean): void;
  /** The range at which the innermost frame of the learner's is, or 0. */
  site(): number;
  /** The learner's code in that range. */
  sourceAt(range: number): string;
  /** Whether the learner's statement throws away what is being read, as `void box.offsetWidth;` does. */
  isResultUnused(): boolean;
  /** A short text for any value. It runs none of the learner's code. */
  preview(value: unknown): string;
  /** The learner's frames as V8 prints them: a "\n    at f (main.js:1:2)" for each. */
  stackText(): string;
  /** Where an error was made; for any other value, where the last throw left a function. */
  positionOf(error: unknown): Position | undefined;

  /** Stops the run at the learner's line with "NAME is not supported." and the advice. Nothing catches it. */
  refuse(name: string, advice?: string): never;
  /** Throws past every `catch` if the thread is halted. Call it after a native that stops the run. */
  throwIfHalted(): void;
}
