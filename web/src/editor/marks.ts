// What the run draws over the text: the running range, an error, and the lines that have a lesson's note.

import { type Range, StateEffect, StateField, type Text } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';

export type Span = [begin: number, end: number];

export interface Marks {
  running?: Span;
  /** The source of the card under the pointer. */
  pointed?: Span;
  error?: { span: Span; message: string };
  /** Where threads are in mid-task. Each is on a line of its own. */
  threads?: { at: number; label: string }[];
  notedLines?: number[];
  /** Breakpoints that never stop the run. */
  unreached?: { lines: number[]; message: string };
}

const runningText = Decoration.mark({ class: 'running-text' });
const pointedText = Decoration.mark({ class: 'pointed-text' });
const runningLine = Decoration.line({ class: 'running-line' });
const notedLine = Decoration.line({ class: 'noted-line' });

function clamp(doc: Text, [begin, end]: Span): Span {
  return [Math.min(begin, doc.length), Math.min(end, doc.length)];
}

function markError(doc: Text, span: Span, message: string): Range<Decoration>[] {
  let [from, to] = clamp(doc, span);
  // An error at a point, or at a line's end, still needs something to underline.
  if (from >= to) to = Math.min(from + 1, doc.length);
  while (from > 0 && doc.sliceString(from, to).trim() === '') from--;
  const underline = Decoration.mark({ class: 'error-text', attributes: { title: message } });
  return from < to ? [underline.range(from, to)] : [];
}

function decorate(
  doc: Text,
  { running, pointed, error, notedLines = [], threads = [] }: Marks,
): Range<Decoration>[] {
  const ranges = notedLines
    .filter((line) => line >= 1 && line <= doc.lines)
    .map((line) => notedLine.range(doc.line(line).from));
  for (const { at, label } of threads) {
    const line = Decoration.line({ class: 'thread-line', attributes: { 'data-threads': label } });
    ranges.push(line.range(doc.lineAt(Math.min(at, doc.length)).from));
  }
  if (running) {
    const [from, to] = clamp(doc, running);
    ranges.push(runningLine.range(doc.lineAt(from).from));
    if (from < to) ranges.push(runningText.range(from, to));
  }
  if (pointed) {
    const [from, to] = clamp(doc, pointed);
    if (from < to) ranges.push(pointedText.range(from, to));
  }
  return error ? [...ranges, ...markError(doc, error.span, error.message)] : ranges;
}

export const setMarks = StateEffect.define<Marks>();

export const marks = StateField.define({
  create: () => Decoration.none,
  update(current, { effects, docChanged, newDoc }) {
    const next = effects.find((effect) => effect.is(setMarks));
    if (next) return Decoration.set(decorate(newDoc, next.value), true);
    return docChanged ? Decoration.none : current;
  },
  provide: (field) => EditorView.decorations.from(field),
});
