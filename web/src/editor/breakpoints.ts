// Breakpoints: a click on a line's number, or F9. They move with their lines as the text is edited.

import { invertedEffects } from '@codemirror/commands';
import { type EditorState, MapMode, RangeSet, StateEffect, StateField } from '@codemirror/state';
import { type EditorView, GutterMarker, keymap, lineNumberMarkers, lineNumbers } from '@codemirror/view';
import { h } from '../dom.ts';
import { setMarks } from './marks.ts';

const marker = new (class extends GutterMarker {
  override elementClass = 'breakpoint';
})();

/** Takes the place of the line's number, so that it can explain itself. */
class UnreachedMarker extends GutterMarker {
  override elementClass = 'unreached';

  constructor(
    private readonly line: number,
    private readonly title: string,
  ) {
    super();
  }

  override eq(other: UnreachedMarker): boolean {
    return other.line === this.line && other.title === this.title;
  }

  override toDOM(): Node {
    return h('span', { title: this.title }, String(this.line));
  }
}

const unreached = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.empty,
  update(current, { effects, docChanged, newDoc }) {
    const given = effects.find((effect) => effect.is(setMarks));
    if (!given) return docChanged ? RangeSet.empty : current;
    const { lines = [], message = '' } = given.value.unreached ?? {};
    const inText = lines.filter((line) => line >= 1 && line <= newDoc.lines);
    return RangeSet.of(
      inText.map((line) => new UnreachedMarker(line, message).range(newDoc.line(line).from)),
      true,
    );
  },
  provide: (self) => lineNumberMarkers.from(self),
});

export const setBreakpoints = StateEffect.define<number[]>();

const field = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.empty,
  update(current, { effects, changes, newDoc, docChanged, startState }) {
    // Of several edits that are undone as one, the earliest comes last.
    const given = effects.findLast((effect) => effect.is(setBreakpoints));
    if (!given && !docChanged) return current;
    const moved = (line: number): number =>
      newDoc.lineAt(changes.mapPos(startState.doc.line(line).from, 1)).number;
    const lines: number[] = given ? given.value : breakpointLines(startState).map(moved);
    return RangeSet.of(
      [...new Set(lines)]
        .filter((line) => line >= 1 && line <= newDoc.lines)
        .map((line) => marker.range(newDoc.line(line).from)),
      true,
    );
  },
  provide: (self) => lineNumberMarkers.from(self),
});

export function breakpointLines(state: EditorState): number[] {
  const lines = [];
  for (const cursor = state.field(field).iter(); cursor.value; cursor.next()) {
    lines.push(state.doc.lineAt(cursor.from).number);
  }
  return lines;
}

/** An edit that deletes a breakpoint's line moves it for good, unless undo puts it back. */
const restoredByUndo = invertedEffects.of(({ changes, startState }) => {
  const lines = breakpointLines(startState);
  const isDeleted = (line: number): boolean =>
    changes.mapPos(startState.doc.line(line).from, 1, MapMode.TrackAfter) === null;
  return lines.some(isDeleted) ? [setBreakpoints.of(lines)] : [];
});

function toggle(view: EditorView, position: number): boolean {
  const line = view.state.doc.lineAt(position).number;
  const lines = breakpointLines(view.state);
  view.dispatch({
    effects: setBreakpoints.of(
      lines.includes(line) ? lines.filter((other) => other !== line) : [...lines, line],
    ),
  });
  return true;
}

export const breakpoints = [
  field,
  unreached,
  restoredByUndo,
  lineNumbers({ domEventHandlers: { mousedown: (view, line) => toggle(view, line.from) } }),
  keymap.of([{ key: 'F9', run: (view) => toggle(view, view.state.selection.main.head) }]),
];
