// What the page can tell the application. engine/app/wasm_viewer/messages.cpp passes each on.

import type {
  Action,
  Command,
  Host,
  InputKind,
  MessageName,
  Pane,
  QuestionKind,
  Remedy,
  Topic,
} from '../../../engine/enums.d.ts';
import type { Progress } from '../engine/protocol.ts';
import type { Program } from '../program/program.ts';
import type { Schedule } from '../program/work.ts';
import type { Breakpoint } from './state.ts';

/** Makes it an error for the two sides to differ in their names. */
type ForEachName<
  Fields extends Record<MessageName, unknown> & Record<Exclude<keyof Fields, MessageName>, never>,
> = Fields;

/** The arguments that follow each message's name. */
export type Messages = ForEachName<{
  configure: [
    {
      isDark: boolean;
      scale: number;
      reducedMotion: boolean;
      isReadOnly: boolean;
      wantsMemory: boolean;
      /** Null for those that the run uses. */
      panels: string[] | null;
      hiddenPanels: string[];
    },
  ];
  arrange: [{ arrangement: string }];
  speak: [{ language: string }];
  setSpeed: [{ speed: number }];
  open: [
    {
      program: Program & Partial<Schedule> & { breakpoints: Breakpoint[] };
      step: number;
      moment?: string;
      /** Its Markdown. */
      lesson?: string;
      /** What the teacher gave, if that is not `program`. */
      lessonProgram?: Program;
      predictsFirst: boolean;
      /** Its id, if it is one. */
      puzzle?: string;
    },
  ];
  /** The Markdown of the open lesson's translation, if the reader sees one. */
  translate: [{ translation?: string }];
  /** What the page gave its reader, which a score's `edited` is judged by. */
  setGiven: [{ program: Program }];
  edit: [{ program: Program }];
  chooseHost: [{ host?: Host }];
  choosePoolSize: [{ size: number }];
  setBreakpoints: [{ breakpoints: Breakpoint[] }];
  giveInput: [{ kind: InputKind; selector: string; text?: string }];
  /** As a header comment has it, without the time. */
  giveWrittenInput: [{ text: string }];
  chooseThread: [{ thread: number }];
  removeInputs: [{ first: number; count: number }];
  command: [{ command: Command }];
  perform: [{ action: Action }];
  seekMoment: [{ moment: string }];
  accept: [{ remedy: Remedy }];
  noteProgress: [Progress];
  showOutcome: [];
  showPane: [{ pane: Pane }];
  selectJob: [{ job: number }];
  explainStep: [{ step: number }];
  useValue: [{ key: string }];
  askFurther: [{ job: number }];
  goBack: [];
  replayOrder: [{ index: number }];
  wantPrediction: [{ isWanted: boolean }];
  /** Among the lesson's. */
  askQuestion: [{ index: number }];
  /** How the output is asked for, where no lesson says. */
  chooseKind: [{ kind: QuestionKind }];
  toggleOption: [{ index: number }];
  typeAnswer: [{ text: string }];
  checkPrediction: [];
  runChecks: [];
  stopChecks: [];
  showCheck: [{ index: number }];
  leaveCheck: [];
  /** See tutor::PuzzleWish. */
  requestPuzzle: [{ topic: Topic; level: number; seed: number; aims: string[] }];
  showAnswer: [];
}>;
