// Breakpoints: a click on a line's number, or F9. They move with their lines as the text is edited.

import { type EditorState, RangeSet, StateEffect, StateField } from '@codemirror/state';
import { type EditorView, GutterMarker, keymap, lineNumberMarkers, lineNumbers } from '@codemirror/view';

const marker = new (class extends GutterMarker {
  override elementClass = 'breakpoint';
})();

export const setBreakpoints = StateEffect.define<number[]>();

const field = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.empty,
  update(current, { effects, changes, newDoc, docChanged, startState }) {
    const given = effects.find((effect) => effect.is(setBreakpoints));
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
  lineNumbers({ domEventHandlers: { mousedown: (view, line) => toggle(view, line.from) } }),
  keymap.of([{ key: 'F9', run: (view) => toggle(view, view.state.selection.main.head) }]),
];
