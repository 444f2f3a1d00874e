// The element's public types. docs/embedding.md describes them.

import type { FrameKind, Host, InputKind, QuestionKind } from '../../engine/enums.d.ts';

export type { Host };

/** Something that the user does to the simulated page, or sends to Node, at a virtual time in milliseconds. */
export interface PageInput {
  kind: InputKind;
  time: number;
  /** Or a point of the window, such as "120,40". Keys without one go to whatever has the focus. */
  selector?: string;
  text?: string;
}

export interface ProgramInit {
  code?: string;
  /** The body's markup, or a whole document. */
  html?: string;
  /** Texts by file name, for workers, `import`, `fetch` and `fs`. */
  files?: Record<string, string>;
  module?: boolean;
  /** The name of the file that holds `code`. */
  name?: string;
  /** Wins over a `// host:` comment. */
  host?: Host;
  /** The size of Node's thread pool. Wins over a `// pool:` comment. */
  poolSize?: number;
  inputs?: PageInput[];
}

export interface StackFrame {
  name: string;
  kind: FrameKind;
  line: number;
}

export interface QueuedJob {
  id: number;
  label: string;
  line?: number;
  due?: number;
}

export interface ThreadState {
  thread: string;
  /** Outermost first. */
  stack: StackFrame[];
  running: { id: number; queue: string } | null;
  queues: Record<string, QueuedJob[]>;
  waiting: QueuedJob[];
  /** The real lengths of the lists that were too long to give whole. */
  counts?: Record<string, number>;
}

/** Times are in milliseconds. */
export interface Interaction {
  type: string;
  inputDelay: number;
  processing: number;
  paintDelay: number;
}

export interface PageState {
  unpaintedChanges: number;
  framesDropped: number;
  hidden?: true;
  /** The animations that go on without the main thread. */
  compositor?: string[];
  /** The latest that has been answered. */
  interaction?: Interaction;
}

/** The same object that `loopscope steps` prints. */
export interface StepState extends ThreadState {
  step: number;
  time: number;
  line: number;
  /** The other threads that are alive. */
  threads?: ThreadState[];
  page?: PageState;
  log?: string;
  say: string;
}

export interface RunDetail {
  stepCount: number;
  output: string[];
}

export interface StepDetail {
  step: number;
  stepCount: number;
}

export interface ScoreDetail {
  /** Its address in the course, or null. */
  lesson: string | null;
  /** Its number in the lesson, from "1". Or "checks", "challenge", a puzzle's id, or else "output". */
  question: string;
  kind: QuestionKind | 'checks' | 'challenge';
  /** From 1, since the program was opened. */
  attempt: number;
  right: boolean;
  /** How many lines are right, from the first on, or how many checks have passed. */
  matched: number;
  total: number;
  prediction: string[];
  /** The ids of the wrong beliefs that give this answer. */
  beliefs: string[];
  /** Of a right answer: those that would have made it wrong. */
  avoided: string[];
  /** The program, its host or its inputs are not the ones that were given. */
  edited: boolean;
}

export interface LessonDetail {
  /** Its address in the course. */
  lesson: string;
}

/** A learner's record of one course. docs/practice.md describes the fields. */
export interface ProgressRecord {
  format: 'loopscope-progress';
  version: 1;
  lessons?: Record<string, { done?: boolean; passed?: string[] }>;
  beliefs?: Record<string, { shown: number; at: number; avoidedOn: string[] }>;
  topics?: Record<string, { level: number; run: number; solved: number; at: number }>;
  days?: string[];
  asked?: string[];
}

export interface LoopScopeEvents {
  'loopscope-lesson': CustomEvent<LessonDetail>;
  'loopscope-done': CustomEvent<LessonDetail>;
  'loopscope-run': CustomEvent<RunDetail>;
  'loopscope-step': CustomEvent<StepDetail>;
  'loopscope-score': CustomEvent<ScoreDetail>;
}

export interface LoopScopeElement extends HTMLElement {
  /** Runs a program, and shows its first step. */
  load(program: ProgramInit): Promise<void>;
  /** The program as it stands, with the reader's edits. Null until one is open. Setting it is `load`. */
  program: ProgramInit | null;
  /**
   * The reader's progress in the element's `course`. Null without one, and until the element has loaded.
   * Setting it adds a record to what the browser has, and null clears that.
   */
  progress: ProgressRecord | null;
  /** The whole run's console lines. */
  readonly output: string[];
  readonly stepCount: number;
  step: number;
  /** Null before the first run. */
  readonly state: StepState | null;
  play(): void;
  pause(): void;
}

declare global {
  interface HTMLElementTagNameMap {
    'loop-scope': LoopScopeElement;
  }
  interface HTMLElementEventMap extends LoopScopeEvents {}
}
