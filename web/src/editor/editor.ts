// One tab's CodeMirror.

import {
  history,
  historyKeymap,
  indentLess,
  indentMore,
  standardKeymap,
  toggleComment,
} from '@codemirror/commands';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { Compartment, EditorState, type Extension, StateEffect } from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap, placeholder } from '@codemirror/view';
import { breakpointLines, breakpoints, setBreakpoints } from './breakpoints.ts';
import { type Marks, marks, setMarks } from './marks.ts';
import { colours, scriptLanguage } from './syntax.ts';

export interface EditorHooks {
  onEdit(text: string): void;
  onBreakpoints(lines: number[]): void;
  /** True if the text was put to some other use, and is not to be inserted. */
  onPaste(text: string): boolean;
}

export type Syntax = 'script' | 'markup' | 'plain';

// Tab is left alone, so that it always moves the focus on.
const keys = keymap.of([
  ...standardKeymap,
  ...historyKeymap,
  { key: 'Mod-]', run: indentMore },
  { key: 'Mod-[', run: indentLess },
  { key: 'Mod-/', run: toggleComment },
]);

const basics = [
  history(),
  highlightSpecialChars(),
  indentOnInput(),
  bracketMatching(),
  EditorView.lineWrapping,
];

export class Editor {
  readonly #view: EditorView;
  readonly #options = new Compartment();
  /** The text as it was given or last reported, which may differ from the document in its line breaks. */
  #text: string;

  constructor(root: ShadowRoot, text: string, syntax: Syntax, hooks: EditorHooks) {
    this.#text = text;
    const listener = EditorView.updateListener.of(({ state, docChanged, transactions }) => {
      const effects = transactions.flatMap((transaction) => transaction.effects);
      const setsBreakpoints = effects.some((effect) => effect.is(setBreakpoints));
      if (docChanged && !setsBreakpoints) {
        this.#text = state.doc.toString();
        hooks.onEdit(this.#text);
      }
      if (docChanged || setsBreakpoints) hooks.onBreakpoints(breakpointLines(state));
    });
    const paste = EditorView.domEventHandlers({
      paste: (event, { state }) =>
        !state.readOnly && hooks.onPaste(event.clipboardData?.getData('text/plain') ?? ''),
    });
    const language = syntax === 'script' ? scriptLanguage : [];
    this.#view = new EditorView({
      root,
      doc: text,
      extensions: [
        basics,
        keys,
        colours,
        language,
        marks,
        breakpoints,
        listener,
        paste,
        this.#options.of([]),
      ],
    });
    if (syntax === 'markup') {
      // Without it the markup is merely uncoloured.
      import('./markup-syntax.ts').then(({ markupLanguage }) => this.#add(markupLanguage), console.warn);
    }
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  configure({ label, hint, isReadOnly }: { label: string; hint: string; isReadOnly: boolean }): void {
    const attributes = EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' });
    this.#view.dispatch({
      effects: this.#options.reconfigure([
        attributes,
        placeholder(hint),
        EditorState.readOnly.of(isReadOnly),
      ]),
    });
  }

  /** The old text stays in the undo history, and its breakpoints go. */
  setText(text: string): void {
    if (text === this.#text) return;
    this.#text = text;
    const changes = { from: 0, to: this.#view.state.doc.length, insert: text };
    this.#view.dispatch({ changes, effects: setBreakpoints.of([]), selection: { anchor: 0 } });
    this.#view.scrollDOM.scrollTop = 0;
  }

  mark(next: Marks): void {
    this.#view.dispatch({ effects: setMarks.of(next) });
  }

  /** Scrolls the editor alone. CodeMirror's scrollIntoView would scroll the page around it too. */
  reveal(position: number): void {
    const { scrollDOM } = this.#view;
    this.#view.requestMeasure({
      key: this,
      read: (view) => {
        const line = view.lineBlockAt(Math.min(position, view.state.doc.length));
        const top = line.top + view.documentPadding.top;
        const isInView =
          top >= scrollDOM.scrollTop && top + line.height <= scrollDOM.scrollTop + scrollDOM.clientHeight;
        return isInView ? null : top - scrollDOM.clientHeight / 3;
      },
      write: (top) => {
        if (top !== null) scrollDOM.scrollTop = top;
      },
    });
  }

  destroy(): void {
    this.#view.destroy();
  }

  #add(extension: Extension): void {
    this.#view.dispatch({ effects: StateEffect.appendConfig.of(extension) });
  }
}
