// One answer as an entry of cmi.interactions.

import type { ScoreDetail } from '../types.ts';
import { isPractical, Marks } from './marks.ts';
import { keyOf } from './suspend-data.ts';

export const LONGEST_VALUE = 255;
const LONGEST_NAME = 200;

/** A strict LMS takes only these characters. The key tells apart addresses that have lost theirs. */
function identifierOf(lesson: string, question: string): string {
  const plain = lesson.replace(/[^\w-]/g, '_').slice(0, LONGEST_NAME);
  return [plain, ...(plain === lesson ? [] : [keyOf(lesson)]), question].join('-');
}

/** On one line, and not cut inside a surrogate pair. */
function responseOf({ question, matched, total, prediction }: ScoreDetail): string {
  if (isPractical(question)) return `${matched} of ${total}`;
  const text = prediction.join(' | ').replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');
  if (text.length <= LONGEST_VALUE) return text;
  return `${text.slice(0, LONGEST_VALUE - 3).replace(/[\ud800-\udbff]$/, '')}...`;
}

/**
 * The id comes first, and the type before the response, as an LMS needs them. SCORM 1.2's "choice" and
 * "sequencing" hold only one letter for each option, which would tell a teacher nothing: so all are "fill-in".
 */
export function interactionOf(lesson: string, answer: ScoreDetail, now: Date): Record<string, string> {
  const result = answer.right ? 'correct' : 'wrong';
  return {
    id: identifierOf(lesson, answer.question),
    type: isPractical(answer.question) ? 'performance' : 'fill-in',
    time: now.toTimeString().slice(0, 'HH:MM:SS'.length),
    student_response: responseOf(answer),
    result: Marks.counts(answer) ? result : 'neutral',
  };
}
