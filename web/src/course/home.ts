// Where a lesson's text is from, and so where its addresses lead and its translations are.

import type { Language } from '../words.ts';
import type { LessonFinder } from './addresses.ts';

export interface Translation {
  markdown: string;
  isByModel: boolean;
}

export type Translations = Partial<Record<Language, Translation>>;

export interface Home {
  url?: URL;
  findLesson?: LessonFinder;
  /** The packed folder that holds it. */
  packed?: URL;
  /** In an exported page. */
  translations?: Translations;
}
