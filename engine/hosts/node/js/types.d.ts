import type buffer from 'buffer/index.js';
import type EventEmitter from 'events/events.js';
import type { Callable, JobId, JobSpec, LearnerObject, Runtime } from '../../../runtime/js/runtime';

export type * from '../../../runtime/js/runtime';

/** See ../natives/. */
export interface Natives {
  timerStartTime(): number;
  addTimer(spec: JobSpec, start: number, duration: number, run: () => void): JobId;
  submitToPool(spec: JobSpec, duration: number, laterTrips: number, run: () => void): JobId;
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

/** The members of `process` that the host reads back. */
export interface Process extends EventEmitter {
  argv: string[];
  env: LearnerObject;
  exitCode: unknown;
  exit?: Callable;
  nextTick: Callable;
}

/** The exports of the built-in modules that the host itself uses. */
export interface BuiltinModules {
  buffer: typeof buffer;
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
  EventEmitter: typeof EventEmitter;
  /** The exports of a built-in module. */
  builtin<Name extends string>(name: Name): BuiltinModules[Name];
}
