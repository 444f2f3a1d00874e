// What the bundle beliefs.js is given, and what it gives back. See runtime/belief/.

import type { JobKind, JobRole, Queue } from '../../enums';
import type { CoreNatives } from './core';
import type { Coroutine } from './language/coroutine.js';
import type { JobId, Runtime } from './runtime';

/** Of trace::Job. */
export interface JobFacts {
  id: JobId;
  kind: JobKind;
  role: JobRole;
  api: string;
  isChore: boolean;
  card: JobId;
  delay: number;
  created: number;
  due: number;
  /** For most jobs, when they joined their queue. */
  rank: number;
}

/** Where they give a job, 0 is none. */
export interface BeliefNatives {
  jobOf(job: JobId): JobFacts;
  firstIn(queue: Queue): JobId;
  jobsIn(queue: Queue): JobId[];
  /** The head of each queue of tasks that has one. */
  firstTasks(): JobId[];
  /** Of those that are not yet due. */
  nextTimer(): JobId;
  isQueued(job: JobId): boolean;
  /** Moves it to the head of its queue. */
  promote(job: JobId): void;
  /** Runs a waiting or queued job, on top of whatever is on the stack. */
  runJob(job: JobId): void;
  /** Moves the clock to the next thing that is to happen. False if there is none. */
  sleepUntilAlarm(): boolean;
  latestTaskStart(): number;
  /** Whether the top frame is that of an async function of the learner's. */
  mayAwait(): boolean;
}

/** What C++ calls, if a belief has it. Most beliefs only replace functions. */
export interface Seams {
  /** In place of emptying the microtask queue. */
  drainMicrotasks?(): void;
  /** Before a statement, while a timer is queued. Returns the time before which it need not be called again. */
  interrupt?(): number;
  /** Between the parser and the compiler. Both texts are the JSON of an ESTree. */
  rewriteTree?(tree: string): string;
}

export interface Believed {
  belief: string;
  runtime: Runtime;
  core: CoreNatives;
  loop: BeliefNatives;
  Coroutine: typeof Coroutine;
  awaitValue(value: unknown): unknown;
  /** Whether it is a function of the program's own. */
  isLearners(value: unknown): boolean;
  /** What `new Promise` runs, for `runtime.wrapBody`. */
  promiseConstruction: object;
}
