// Writes the lesson that holds a question from Share.

import { LESSON_MARK } from '../share/question-lesson.ts';

export interface OwnOption {
  text: string;
  isRight: boolean;
}

/** Markdown lets any ASCII punctuation be escaped, after which none of it can be markup. */
function plain(text: string): string {
  return text.trim().replace(/[!-/:-@[-`{-~]/g, '\\$&');
}

function lessonOf(title: string, heading: string, blocks: string[] = []): string {
  return `${LESSON_MARK}\n${[`# ${plain(title)}`, `## Question: ${heading}`, ...blocks].join('\n\n')}\n`;
}

export const aboutOutput = (title: string, way: string): string => lessonOf(title, way);

/** `subject` is "stack", "next" or a queue's name. */
export const aboutStep = (title: string, subject: string, moment: string): string =>
  lessonOf(title, `${subject} at moment ${plain(moment)}`);

export function ownChoice(title: string, text: string, options: OwnOption[]): string {
  const paragraphs = text
    .split(/[\r\n]/)
    .map(plain)
    .filter(Boolean);
  const items = options.map((option) => `- [${option.isRight ? 'x' : ' '}] ${plain(option.text)}`);
  return lessonOf(title, 'choice', [...paragraphs, items.join('\n')]);
}
