import type { Callable, JobSpec, LearnerObject, Runtime as BareRuntime } from '../../../runtime/js/runtime';
import type { Natives } from './natives';
import type { Base, StreamModule } from './modules/streams/streams';
import type { GlobalScope } from '../../common/js/types';
import type { Surface } from '../../common/js/surface/index.js';

export type * from '../../../runtime/js/runtime';
export type Runtime<HostNatives = object> = BareRuntime<HostNatives> & { surface: Surface; global: Globals };

/** Those that the host's own code reads. */
interface Globals extends Pick<GlobalScope, 'URL' | 'URLSearchParams'> {
  AbortController: new () => { signal: Signal; abort(): void };
  performance: { getEntriesByType(type: unknown): { name: string; entryType: string; startTime: number }[] };
}

export type { Natives } from './natives';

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
  new (): Base;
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
  toString(encoding?: unknown, start?: number, end?: number): string;
}

export interface BufferType {
  from(data: unknown, encodingOrOffset?: unknown, length?: number): NodeBuffer;
  alloc(size: number): NodeBuffer;
  concat(parts: Uint8Array[]): NodeBuffer;
  byteLength(data: unknown, encoding?: unknown): number;
  isEncoding(name: unknown): boolean;
}

/** The exports of the built-in modules that the host itself uses. */
export interface BuiltinModules {
  buffer: { Buffer: BufferType };
  events: {
    on: Callable;
    addAbortListener(signal: unknown, listener: () => void): Record<symbol, () => void>;
  };
  fs: Record<'createReadStream' | 'createWriteStream', Callable> & LearnerObject;
  path: { resolve: Callable };
  perf_hooks: { eventLoopUtilization: Callable } & LearnerObject;
  readline: { createInterface: Callable };
  stream: StreamModule;
  [name: string]: LearnerObject;
}

/** What the bundles that load on demand give each other. */
export interface Bundles {
  'node-assert.js': { isDeepEqual(first: unknown, second: unknown, isStrict: boolean): boolean };
  'node-extras.js': unknown;
  'node-fetch.js': { globals: LearnerObject };
  'node-files.js': {
    pathOf(path: unknown): string;
    signalOf(options: unknown): unknown;
    run(name: string, args: unknown[], done: (error: unknown, result?: unknown) => void): void;
  };
  'node-modules.js': unknown;
  'node-net.js': { createStdin(): object };
  'node-streams.js': {
    fileStreams: Record<'ReadStream' | 'WriteStream', new (path: unknown, options: unknown) => object>;
    createOutput(fd: 1 | 2): object;
  };
  'node-threads.js': {
    becomeWorker(line: number, threadId: number, setup: string): { file: string; afterScript(): void };
    receive(port: number, payload: string): void;
  };
  'node-zlib.js': unknown;
}

/** The parts of the web's interfaces whose state is in the first bundle. */
export type Web = Pick<
  typeof import('../../common/js/shared/index.js'),
  'serialize' | 'deserialize' | 'defineTransferable'
> &
  Pick<typeof import('../../common/js/dispatch.js'), 'fire'> &
  Pick<typeof import('../../common/js/performance.js'), 'listenForEntries'>;

/** Timers with no API frame, for the modules that are built on them. */
export interface Timers {
  /** The global functions. */
  apis: Record<string, Callable>;
  startTimeout(
    api: string,
    run: () => void,
    delay: unknown,
    label: unknown,
    repeats?: boolean,
    own?: Partial<JobSpec>,
  ): Timer;
  startImmediate(api: string, run: () => void, label: unknown, own?: Partial<JobSpec>): Timer;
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
  web: Web;
  /** What process.env shows. */
  env: LearnerObject;
  /** The exports of a built-in module. */
  builtin<Name extends string>(name: Name): BuiltinModules[Name];
  load<Name extends keyof Bundles>(bundle: Name): Bundles[Name];
  /** To stdout or stderr. */
  print(fd: 1 | 2, text: string): void;
  /** The number of a new socket, for its cards. */
  countSocket(): number;
  /** Only in a worker, where it takes the place of ending the process. */
  endWorker?(how: 'finished' | 'exited' | 'crashed', code: number, error: unknown): void;
}
