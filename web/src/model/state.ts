// What the application reports. engine/app/wasm_viewer/state.cpp writes it, from engine/model.

import type {
  AnswerForm,
  AnswerState,
  BannerTone,
  Host,
  LessonFit,
  LogLevel,
  Remedy,
  Pane,
  QuestionKind,
  RunStatus,
  Topic,
  ValueRowKind,
} from '../../../engine/enums.d.ts';
import type { Program } from '../program/program.ts';
import type { Schedule } from '../program/work.ts';
import type { ScoreDetail } from '../types.ts';

/** In UTF-16 units, as the editor counts. */
export interface SourceRange {
  file: string;
  begin: number;
  end: number;
}

export interface Breakpoint {
  file: string;
  line: number;
}

/** What can change from one frame to the next. */
export interface Status {
  step: number;
  isPlaying: boolean;
  /** Counts up each time that the player moves. The editor then turns to `spotlight`. */
  moves: number;
  spotlight: SourceRange | null;
  /** The source of the card that is pointed at. */
  pointed: SourceRange | null;
  /** What the reader has done to the panels of the picture. */
  arrangement: string;
  /** For one frame, the panel whose entry of the glossary is asked for. */
  lookedUp: string;
  running: SourceRange | null;
  threadMarks: { range: SourceRange; label: string }[];
  isChallengeWon: boolean;
  /** How many of the run's console lines may be seen. */
  printedCount: number;
  answer: AnswerState;
  /** The index of the lesson's note for this step, or -1. */
  note: number;
  cursor: string;
  /** In how many milliseconds the application has something to do, or -1. */
  updateIn: number;
}

export interface OrderColumn {
  title: string;
  why: string;
  isShown: boolean;
  lines: { number: number; text: string; isMoved: boolean }[];
}

export interface Explanation {
  title: string;
  job: number;
  causes: { text: string; step: number; job: number }[];
}

export interface Grade {
  right: boolean;
  matched: number;
  total: number;
  verdict: string;
  reason: string;
}

/** engine/tutor/questions/questions.h describes the fields. */
export interface Posed {
  kind: QuestionKind;
  form: AnswerForm;
  prompt: string;
  hint: string;
  options: string[];
  mayBeEmpty: boolean;
  step: number | null;
  refusal: string;
}

/** engine/tutor/beliefs/diagnosis.h describes the fields. */
export interface Diagnosis {
  belief: string;
  statement: string;
  truth: string;
  step: number;
  lesson: string;
}

export interface Result {
  number: number;
  kind: QuestionKind;
  question: number | null;
  /** Another question that is still to be answered. */
  next: number | null;
  /** The answer's lines that are right, and the first that is not. */
  judged: string[];
  grade: Grade;
  beliefs: Diagnosis[];
}

/** engine/tutor/checks/checks.h describes the fields. */
export interface CheckReport {
  checks: { title: string; passed: boolean; reason: string }[];
  summary: string;
  error: string;
  /** The program has been edited since. */
  isStale: boolean;
}

/** engine/tutor/puzzles/puzzles.h describes the fields. */
export interface Puzzle {
  number: number;
  topic: Topic;
  level: number;
  seed: number;
  code: string;
  beliefs: string[];
}

/** engine/model/input_list.h describes the fields. */
export interface ListedInput {
  label: string;
  first: number;
  count: number;
  isScripted: boolean;
}

/** engine/model/value_tree.h describes the fields of these two. */
export interface ValueRow {
  key: string;
  kind: ValueRowKind;
  depth: number;
  name: string;
  text: string;
  note: string;
  canOpen: boolean;
  isOpen: boolean;
  justChanged: boolean;
}

export interface ValueTree {
  key: string;
  isOpen: boolean;
  isStale: boolean;
  rows: ValueRow[];
}

/** What changes only with a message, an answer of the engine or a click on the canvas. */
export interface State {
  runNumber: number;
  runStatus: RunStatus;
  /** The player still has the run of another text, host or pool. */
  isOutdated: boolean;
  showsRun: boolean;
  /** Some file of the run has. */
  hasTypesOrJsx: boolean;
  /** The names of those that the run has loaded. */
  libraryPacks: string[];
  speed: number;
  /** The reader has switched the Memory panel on. It also shows if the lesson asks for it. */
  wantsMemory: boolean;
  showsMemory: boolean;
  /** Counts up when pictures of the memory arrive. */
  memoryVersion: number;
  /** The run has a Node server that listens, or reads stdin. */
  takesRequests: boolean;
  readsStdin: boolean;
  hasPage: boolean;
  /** The run opens a WebSocket or an EventSource. */
  takesMessages: boolean;
  isWrittenInputWrong: boolean;
  listedInputs: ListedInput[];
  /** All that decides the run, besides the program's texts. */
  setup: Pick<Program, 'host' | 'poolSize' | 'inputs'> & Schedule;
  /** The one that is chosen, or else the one that the run used. */
  host: Host;
  pool: { size: number; sizes: number[]; isSetByProgram: boolean } | null;
  fault: SourceRange | null;
  unreachedBreakpoints: Breakpoint[];
  /** Of a slow run. `share` is of the work limit. */
  progress: { text: string; share: number } | null;
  banner: {
    text: string;
    tone: BannerTone;
    lineLabel: string;
    remedies: { remedy: Remedy; label: string }[];
  } | null;

  /** Of the console. */
  openLines: ValueTree[];
  /** Counts up when any opened value changes. */
  valuesVersion: number;

  pane: Pane;
  tabs: Pane[];
  why: { explanation: Explanation; canGoBack: boolean } | null;
  orders: { mark: string; summary: string; columns: OrderColumn[] } | null;

  canPredict: boolean;
  isPredicting: boolean;
  /** Among the lesson's. Null if the output is asked for, as `chosenKind` says. */
  question: number | null;
  chosenKind: QuestionKind;
  /** Null until the tutor has worded it. */
  posed: Posed | null;
  /** Indexes of its options. */
  picked: number[];
  typed: string;
  canCheck: boolean;
  isMarking: boolean;
  /** Its refusal is a failure of the tutor, which may not happen again. */
  hasPosingFailed: boolean;
  result: Result | null;

  isRunningChecks: boolean;
  report: CheckReport | null;
  /** The check whose run the player has. */
  shownCheck: number | null;

  /** Since the program was opened. */
  standings: { question: string; attempts: number; isPassed: boolean }[];
  score: { number: number; detail: Omit<ScoreDetail, 'lesson'> } | null;

  awaitsPuzzle: boolean;
  puzzle: Puzzle | null;

  lessonFit: LessonFit;
  showsNotes: boolean;
}

export interface ConsoleLine {
  text: string;
  level: LogLevel;
  /** Opens its objects. Empty if it has none. */
  key: string;
  step: number;
}

export interface Run {
  stepCount: number;
  files: string[];
  /** `say` is in the reader's language. */
  outcome: { say: string };
  console: ConsoleLine[];
  output: string[];
}

/** engine/ui/text_view/text_view.h describes the fields of these two. */
export interface TextItem {
  name: string;
  text: string;
  job: number;
  step?: number;
  /** One that can be chosen to go next. */
  thread?: number;
  isCurrent: boolean;
  parts: TextItem[];
  value?: ValueTree;
}

export interface TextSection {
  id: string;
  title: string;
  /** Empty where it adds nothing. */
  englishTitle: string;
  panel: string;
  note: string;
  items: TextItem[];
  more: string;
}

export interface PageControl {
  selector: string;
  tag: string;
  type: string;
  label: string;
}
