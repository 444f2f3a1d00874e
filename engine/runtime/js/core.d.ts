// The natives of natives/core_natives.h. Those that `runtime` passes on as they are have their comments there.

import type { ApiRole, Goal, JobKind, JobRole, Toolchain } from '../../enums';
import type { Runtime, JobId, UnitId } from './runtime';
import type { Constructor } from './values';

type PassedOn = Pick<
  Runtime,
  | 'hiddenKey'
  | 'markBuiltIn'
  | 'isConstructing'
  | 'hold'
  | 'schedule'
  | 'post'
  | 'enqueue'
  | 'reschedule'
  | 'cancel'
  | 'runningJob'
  | 'asyncContext'
  | 'setAsyncContext'
  | 'expectListener'
  | 'sourceAt'
  | 'checkpoint'
  | 'requestAfterCheckpoint'
  | 'goalOf'
  | 'loadPack'
  | 'isInLibrary'
  | 'noteAbsence'
  | 'runUncounted'
  | 'now'
  | 'readClock'
  | 'block'
  | 'log'
  | 'logUncaught'
  | 'isStackOverflow'
  | 'note'
  | 'notePageChange'
  | 'noteDispatchBegin'
  | 'noteDispatchVisit'
  | 'noteDispatchStop'
  | 'noteDispatchEnd'
  | 'site'
  | 'isResultUnused'
  | 'preview'
  | 'stackText'
  | 'positionOf'
  | 'throwIfHalted'
>;

/** A row of Trace::promises, or 0 for a promise that only the engine can see. */
export type PromiseId = number;

export declare const PROMISE_STATUS: unique symbol;
export declare const PROMISE_RESULT: unique symbol;

/** Its internal slots are only two hidden properties, since a program may hold a million promises. */
export interface OwnPromise extends Promise<unknown> {
  /** Its PromiseId, above the bits of its state. */
  [PROMISE_STATUS]: number;
  /** Its value, or until then its latest reaction. */
  [PROMISE_RESULT]: unknown;
}

export interface CoreNatives extends PassedOn {
  /** Makes `fn` itself look built in. */
  disguise<F>(fn: F, name: string, length: number): F;
  disguiseConstructor<F>(fn: F, name: string, length: number, prototype: object): F & Constructor;
  /** With `self`, that is always the body's `this`. */
  makeApi<F>(body: F, name: string, length: number, label: string, role?: ApiRole): F;
  makeApi<F>(
    body: F,
    name: string,
    length: number,
    label: string,
    role: ApiRole,
    self: object,
  ): OmitThisParameter<F>;
  runBundle(bundle: string, runtime: Runtime, argument: unknown): unknown;
  runUnseen<T>(make: () => T): T;
  epoch(): number;

  load(
    name: string,
    text: string,
    goal: Goal,
    fileText: string | undefined,
    offset: number | undefined,
    throws: boolean | undefined,
    toolchain: Toolchain,
  ): UnitId;
  hasTypesOrJsx(file: string): boolean;
  /** Undefined if there is no such file. */
  loadModule(specifier: string, importerFile: string): UnitId | undefined;
  fileOf(unit: UnitId): string;
  /** Makes that import declaration the place of refusals and errors, until it is called with no specifier. */
  pointAtImport(unit: UnitId, specifier?: string): void;
  /** The next frame is a callback, even if it is an API's. */
  expectCallback(card?: JobId): void;
  forgetCallback(): void;
  suspend(): number;
  resume(token: unknown): void;
  /** loop::Limits::callDepth */
  callDepthLimit(): number;
  skipIterations(count: number): void;
  refuse(message: string): never;

  throwStackOverflow(): never;
  captureStack(target: object, below?: unknown): void;
  /** What follows "at async " for a call that this job will resume. */
  awaitingCallText(body: unknown, self: unknown, resumer: JobId): string;

  isPromise(value: unknown): value is OwnPromise;
  makePromise(prototype: object, status: number, result?: unknown): OwnPromise;
  notePromise(origin: string | undefined, parent: PromiseId, isOfAsyncFunction?: boolean): PromiseId;
  noteFollow(promise: PromiseId, leader: PromiseId): void;
  noteSettle(promise: PromiseId, value: unknown, isRejected: boolean, isAwaited: boolean): void;
  addPromiseJob<T>(
    run: (argument: T) => void,
    argument: T,
    kind: JobKind,
    role: JobRole,
    api: string,
    callback: unknown,
    promise: PromiseId,
    isReady: boolean,
  ): JobId;
  replacePromiseJob<T>(run: (argument: T) => void, argument: T, waiting: JobId, callback: unknown): JobId;
}
