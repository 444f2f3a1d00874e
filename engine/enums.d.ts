// Written by `make format` from the C++ definitions: change those.

/** See engine/trace/events.h. */
export type DispatchPhase =
  | 'capture'
  | 'target'
  | 'bubble';

/** See engine/trace/trace.h. */
export type Ending =
  | 'finished'
  | 'awaitingInput'
  | 'exited'
  | 'crashed'
  | 'syntaxError'
  | 'refused'
  | 'paused'
  | 'endlessLoop'
  | 'endlessMicrotasks'
  | 'tooMuchWork'
  | 'outOfMemory'
  | 'tooMuchOutput'
  | 'tooManyWorkers';

/** See engine/trace/trace.h. */
export type FrameKind =
  | 'script'
  | 'function'
  | 'api';

/** See engine/compile/tables.h. */
export type Goal =
  | 'script'
  | 'module'
  | 'commonJs'
  | 'eval';

/** See engine/trace/trace.h. */
export type Host =
  | 'browser'
  | 'node';

/** See engine/trace/trace.h. */
export type JobKind =
  | 'script'
  | 'timeout'
  | 'interval'
  | 'reaction'
  | 'await'
  | 'thenable'
  | 'microtask'
  | 'observer'
  | 'listener'
  | 'input'
  | 'event'
  | 'animationFrame'
  | 'idleCallback'
  | 'request'
  | 'message'
  | 'postedTask'
  | 'lock'
  | 'nextTick'
  | 'immediate'
  | 'poolWork';

/** See engine/trace/events.h. */
export type LogLevel =
  | 'log'
  | 'info'
  | 'debug'
  | 'warn'
  | 'error'
  | 'partial'
  | 'uncaught';

/** See engine/trace/trace.h. */
export type Queue =
  | 'script'
  | 'microtask'
  | 'nextTick'
  | 'timer'
  | 'input'
  | 'dom'
  | 'network'
  | 'message'
  | 'scheduler'
  | 'lock'
  | 'frame'
  | 'idle'
  | 'io'
  | 'immediate';
