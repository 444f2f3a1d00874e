// A learner's marks as cmi.suspend_data, of which an LMS keeps 4,096 characters.
//
// Version 1 is "ls1", and then "." and an entry for each lesson that has been begun. An entry is in base 64:
// five digits of a hash of the lesson's address, so that lessons can be added and moved, and then two slots
// in each digit. The slots are: done, the checks, the challenge, and each question from the first. A slot
// holds the misses, plus 4 once it is passed.

import { type LessonMarks, Marks, MOST_MISSES, type Outline } from './marks.ts';

const VERSION = 'ls1';
const MOST_CHARACTERS = 4096;
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const ENTRY = /^[\w-]{6,}$/;
const KEY_LENGTH = 5;
const PASSED = MOST_MISSES + 1;
const SLOT_VALUES = 2 * PASSED;
const NAMED_SLOTS = ['checks', 'challenge'];

const questionAt = (slot: number): string => NAMED_SLOTS[slot] ?? String(slot - NAMED_SLOTS.length + 1);

const slotOf = (question: string): number =>
  NAMED_SLOTS.includes(question) ? NAMED_SLOTS.indexOf(question) : Number(question) - 1 + NAMED_SLOTS.length;

/** FNV-1a. It is part of the stored format, so it shares no code that could change. */
export function keyOf(lesson: string): string {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(lesson)) hash = Math.imul(hash ^ byte, 0x01000193);
  return Array.from({ length: KEY_LENGTH }, (_, place) => DIGITS[(hash >>> (6 * place)) & 63]).join('');
}

function writeLesson({ isDone, standings }: LessonMarks): string {
  const slots = [Number(isDone)];
  for (const [question, { misses, isPassed }] of standings) {
    slots[1 + slotOf(question)] = misses + (isPassed ? PASSED : 0);
  }
  const digitAt = (_: unknown, place: number): string | undefined =>
    DIGITS[(slots[2 * place] ?? 0) * SLOT_VALUES + (slots[2 * place + 1] ?? 0)];
  return Array.from({ length: Math.ceil(slots.length / 2) }, digitAt).join('');
}

function readLesson(digits: string): LessonMarks {
  const [done, ...slots] = [...digits]
    .map((digit) => DIGITS.indexOf(digit))
    .flatMap((pair) => [Math.floor(pair / SLOT_VALUES), pair % SLOT_VALUES]);
  const marks: LessonMarks = { isDone: done === 1, standings: new Map() };
  for (const [slot, value] of slots.entries()) {
    if (value > 0)
      marks.standings.set(questionAt(slot), { misses: value % PASSED, isPassed: value >= PASSED });
  }
  return marks;
}

/** Each entry's digits, by its key. What another package wrote has none. */
function entriesOf(data: string): Map<string, string> {
  const [version, ...entries] = data.trim().split('.');
  const sound = version === VERSION ? entries.filter((entry) => ENTRY.test(entry)) : [];
  return new Map(sound.map((entry) => [entry.slice(0, KEY_LENGTH), entry.slice(KEY_LENGTH)]));
}

export function readMarks(outline: Outline, data: string): Marks {
  const entries = entriesOf(data);
  const lessons = outline.lessons.map(({ id, questions }): [string, LessonMarks] => {
    const marks = readLesson(entries.get(keyOf(id)) ?? '');
    // The teacher may have added a question since, or taken away the one that was left.
    if (questions.length > 0) marks.isDone = questions.every((each) => marks.standings.get(each)?.isPassed);
    return [id, marks];
  });
  return new Marks(outline, new Map(lessons));
}

/** Lessons that `earlier` has and the course has lost stay while there is room, since they may come back. */
export function writeMarks(marks: Marks, earlier: string): { data: string; isWhole: boolean } {
  const lost = entriesOf(earlier);
  const present = [...marks.lessons].flatMap(([id, lesson]) => {
    lost.delete(keyOf(id));
    return lesson.isDone || lesson.standings.size > 0 ? [keyOf(id) + writeLesson(lesson)] : [];
  });
  const needed = [VERSION, ...present].join('.');
  const all = [needed, ...[...lost].map((entry) => entry.join('')), ''].join('.');
  return {
    data: all.slice(0, all.lastIndexOf('.', MOST_CHARACTERS)),
    isWhole: needed.length <= MOST_CHARACTERS,
  };
}
