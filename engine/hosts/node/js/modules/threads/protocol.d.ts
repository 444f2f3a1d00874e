// What a Worker object and its thread tell each other on their own line. The program's messages have another.
import type { LearnerObject, LogLevel } from '../../types';

export type Line = [level: Exclude<LogLevel, 'uncaught'>, text: string];

export interface Setup {
  file: string;
  /** The message of the error with which it fails to start. */
  problem?: string;
  name: string;
  argv: string[];
  env: LearnerObject;
  parentPort: number;
  /** Serialized: `[workerData, environmentData]`. */
  data: string;
}

/** The parent only ever answers an output, with its `fd`. */
export type FromWorker =
  | { kind: 'online' }
  | { kind: 'output'; fd: 1 | 2; lines: Line[] }
  /** Serialized: the error, and the fields that cloning it would lose. */
  | { kind: 'error'; data: string };
