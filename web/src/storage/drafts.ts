// The site's drafts. Version 1 held only the program and the title.

import { readWork, type Work } from '../program/work.ts';
import { Records, type Saved } from './records.ts';

interface Titled extends Work {
  /** That of the lesson that it was edited from. */
  title?: string;
}

export type Draft = Saved & Titled;

export const drafts = new Records<Titled>('loopscope.draft.', 2, ({ title, ...work }, version) => ({
  ...readWork(version === 1 ? { ...work, choices: [] } : work),
  ...(typeof title === 'string' && { title }),
}));
