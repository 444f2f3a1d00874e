// A question from Share travels as a small lesson, which docs/lessons.md describes.

import type { Lesson } from '../program/lessons.ts';

export const LESSON_MARK = '<!-- loopscope lesson 3 -->';

/** Such a lesson has nothing to read first, so it opens with its question asked. */
export function isOnlyQuestion(lesson: Lesson | undefined): boolean {
  if (lesson?.questions.length !== 1 || lesson.challenge || !lesson.markdown.includes(LESSON_MARK))
    return false;
  const { goal, body, notes, checks, answer } = lesson;
  return [goal, body, notes, checks, answer].every(({ length }) => length === 0);
}
