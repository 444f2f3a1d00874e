// Work in progress, in localStorage. Each draft has a key of its own, so that two tabs lose nothing.

import { type Program, readProgram } from '../program/program.ts';

export interface Draft {
  id: string;
  savedAt: number;
  program: Program;
  /** That of the lesson that it was edited from. */
  title?: string;
}

const PREFIX = 'loopscope.draft.';
const VERSION = 1;

export class Drafts {
  /** A function, because merely reading `localStorage` throws where storage is blocked. */
  constructor(private readonly storage: () => Storage) {}

  /** Null for a draft that is missing, damaged or from a later version. It stays in storage as it is. */
  read(id: string): Draft | null {
    try {
      const { version, savedAt, program, title } = JSON.parse(this.storage().getItem(PREFIX + id) ?? '');
      if (version !== VERSION || typeof savedAt !== 'number') return null;
      return { id, savedAt, program: readProgram(program), ...(typeof title === 'string' && { title }) };
    } catch {
      return null;
    }
  }

  /** The latest first. */
  list(): Draft[] {
    try {
      return Object.keys(this.storage())
        .flatMap((key) => (key.startsWith(PREFIX) && this.read(key.slice(PREFIX.length))) || [])
        .sort((a, b) => b.savedAt - a.savedAt);
    } catch {
      return [];
    }
  }

  /** False if storage is full or blocked. */
  save({ id, ...draft }: Draft): boolean {
    try {
      this.storage().setItem(PREFIX + id, JSON.stringify({ version: VERSION, ...draft }));
      return true;
    } catch {
      return false;
    }
  }

  remove(id: string): void {
    this.storage().removeItem(PREFIX + id);
  }
}
