import type { Any, AnyFunction, Runtime, JobId, JobSpec } from '../../../runtime/js/runtime';

export type { Any, AnyFunction, Runtime, JobId, JobSpec };

/** See ../loop_natives.cpp and ../hash_natives.cpp. */
export interface Natives {
  timerStartTime(): number;
  addTimer(spec: JobSpec, start: number, duration: number, run: () => void): JobId;
  submitToPool(spec: JobSpec, duration: number, laterTrips: number, run: () => void): JobId;
  resizePool(size: number): void;
  setReferenced(job: JobId, isReferenced: boolean): void;
  mainFile(): string;
  readProgramFile(path: string): Uint8Array | undefined;
  decodeFile(bytes: Uint8Array): string;
  programFileNames(): string[];
  noteRecovery(): void;
  endProcess(how: 'finish' | 'exit' | 'crash', code: number): void;
  digest(algorithm: string, data: Uint8Array): Uint8Array;
  pbkdf2(
    algorithm: string,
    password: Uint8Array,
    salt: Uint8Array,
    rounds: number,
    length: number,
  ): Uint8Array;
}

/** Timers with no API frame, for the modules that are built on them. */
export interface Timers {
  /** The global functions. */
  apis: Record<string, AnyFunction>;
  startTimeout(api: string, run: () => void, delay: unknown, label: unknown, repeats?: boolean): Any;
  startImmediate(api: string, run: () => void, label: unknown): Any;
  clear(handle: unknown): void;
}

/** What the core bundle hands to the modules, which load on first use. */
export interface Host {
  runtime: Runtime;
  natives: Natives;
  process: Any;
  timers: Timers;
  EventEmitter: Any;
  /** The exports of a built-in module. */
  builtin(name: string): Any;
}
