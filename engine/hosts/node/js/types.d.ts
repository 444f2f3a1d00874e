import type {
  Callable,
  JobId,
  JobSpec,
  LearnerObject,
  Runtime as BareRuntime,
} from '../../../runtime/js/runtime';
import type { Surface } from '../../common/js/surface/index.js';

export type * from '../../../runtime/js/runtime';
export type Runtime<HostNatives = object> = BareRuntime<HostNatives> & { surface: Surface };

/** See ../natives/. */
export interface Natives {
  timerStartTime(): number;
  addTimer(spec: JobSpec, start: number, duration: number, run: () => void): JobId;
  /** Takes a timer off Node's list for its duration. */
  removeTimer(job: JobId, keepsList: boolean): void;
  submitToPool(spec: JobSpec, duration: number, laterTrips: number, run: () => void): JobId;
  /** Other work on the same file can tell when this trip ends, so the two race. */
  exposeTrip(job: JobId): void;
  hasTripEnded(job: JobId): boolean;
  /** Fixes the pool's size, from the environment as it is now. Only the first call counts. */
  startPool(): void;
  setReferenced(job: JobId, isReferenced: boolean): void;
  mainFile(): string;
  readProgramFile(path: string): Uint8Array | undefined;
  decodeFile(bytes: Uint8Array): string;
  programFileNames(): string[];
  noteRecovery(): void;
  endProcess(how: 'finished' | 'exited' | 'crashed', code: number): void;
  /** The bytes of these two are computed when they are first read. */
  digest(algorithm: string, data: Uint8Array): ArrayBuffer;
  pbkdf2(
    algorithm: string,
    password: Uint8Array,
    salt: Uint8Array,
    rounds: number,
    length: number,
  ): ArrayBuffer;
}

/** What setTimeout and setImmediate return. A program may change any of it. */
export interface Timer extends LearnerObject {
  unref(): unknown;
}

/** What Node takes for an AbortSignal. */
export interface Signal {
  aborted: unknown;
  reason: unknown;
  addEventListener: Callable;
  removeEventListener: Callable;
}

/** The wrapper of a `once` has the program's own function as its `listener`. */
export type EmitterListener = Callable & { listener?: Callable };
export type Listeners = EmitterListener[] & { warned?: boolean };

export interface Emitter extends LearnerObject {
  _events: Record<PropertyKey, EmitterListener | Listeners | undefined> | undefined;
  _eventsCount: number;
  _maxListeners: number | undefined;
  emit: Callable;
  on: Callable;
  prependListener: Callable;
  removeAllListeners: Callable;
  removeListener: Callable;
}

export interface EventEmitterType {
  new (): Emitter;
  defaultMaxListeners: number;
}

/** process.emitWarning, with no frame. */
export type Warn = (warning: Error | string, type?: string, code?: string) => void;

/** The members of `process` that the host reads back. */
export interface Process extends Emitter {
  argv: string[];
  exitCode?: unknown;
  exit?: Callable;
  nextTick: Callable;
}

export interface NodeBuffer extends Uint8Array<ArrayBuffer> {
  toString(encoding?: unknown): string;
}

export interface BufferType {
  from(data: unknown, encodingOrOffset?: unknown, length?: number): NodeBuffer;
  alloc(size: number): NodeBuffer;
  concat(parts: Uint8Array[]): NodeBuffer;
  isEncoding(name: unknown): boolean;
}

/** The exports of the built-in modules that the host itself uses. */
export interface BuiltinModules {
  buffer: { Buffer: BufferType };
  [name: string]: LearnerObject;
}

/** Timers with no API frame, for the modules that are built on them. */
export interface Timers {
  /** The global functions. */
  apis: Record<string, Callable>;
  startTimeout(api: string, run: () => void, delay: unknown, label: unknown, repeats?: boolean): Timer;
  startImmediate(api: string, run: () => void, label: unknown): Timer;
  clear(timer: Timer): void;
}

/** What the first bundle hands to the modules, which load on first use. */
export interface Host {
  runtime: Runtime;
  natives: Natives;
  process: Process;
  timers: Timers;
  EventEmitter: EventEmitterType;
  warn: Warn;
  /** The exports of a built-in module. */
  builtin<Name extends string>(name: Name): BuiltinModules[Name];
}
