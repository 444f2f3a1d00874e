// One tab's CodeMirror.

import {
  history,
  historyKeymap,
  indentLess,
  indentMore,
  standardKeymap,
  toggleComment,
} from '@codemirror/commands';
import { bracketMatching, ensureSyntaxTree, indentOnInput, type Language } from '@codemirror/language';
import { Annotation, Compartment, EditorState } from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap, placeholder } from '@codemirror/view';
import { breakpointLines, breakpoints, setBreakpoints } from './breakpoints.ts';
import { type Marks, marks, setMarks } from './marks.ts';
import { colours, scriptLanguage } from './syntax.ts';

export interface Paste {
  text: string;
  /** It would leave nothing of the present text. */
  replacesAll: boolean;
  /** It would land in a script, and not inside a string or a comment. */
  isInCode: boolean;
}

export interface EditorHooks {
  /** The reader changed the text or the breakpoints. `text` is null if it stayed the same. */
  onChange(text: string | null, breakpoints: number[]): void;
  /** True if the text was put to some other use, and is not to be inserted. */
  onPaste(paste: Paste): boolean;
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

/** The editor's height and its padding are both given in whole pixels. */
const ROUNDING_PX = 2;

/** Marks a change that came from outside, and so is not reported. */
const given = Annotation.define<true>();

function describePaste(state: EditorState, syntax: Syntax, text: string): Paste {
  const { from, to } = state.selection.main;
  // A word put in its place shows what the text would be a part of.
  const probed = state.update({ changes: { from, to, insert: ' x ' } }).state;
  const token = ensureSyntaxTree(probed, from + 2)?.resolveInner(from + 1, 1);
  return {
    text,
    replacesAll: (state.sliceDoc(0, from) + state.sliceDoc(to)).trim() === '',
    isInCode:
      syntax === 'script' &&
      token !== undefined &&
      !/string|comment|JSXText|JSXAttributeValue/i.test(token.name),
  };
}

/** Its undo history starts at the text that it is made with. */
export class Editor {
  readonly #view: EditorView;
  readonly #options = new Compartment();
  readonly #language = new Compartment();
  readonly #syntax: Syntax;
  #colouring = Promise.resolve();
  /** The text as it was given or last reported, which may differ from the document in its line breaks. */
  #text: string;
  #isEdited = false;
  #height = 0;
  /** Where the run was last shown, until the text changes. */
  #revealed: number | undefined;
  readonly #resizes = new ResizeObserver(() => {
    this.#keepCursorInView();
    if (this.#revealed !== undefined && !this.#view.hasFocus) this.reveal(this.#revealed);
  });

  constructor(root: ShadowRoot, text: string, syntax: Syntax, hooks: EditorHooks) {
    this.#text = text;
    this.#syntax = syntax;
    const listener = EditorView.updateListener.of(({ docChanged, transactions }) => {
      if (docChanged) this.#revealed = undefined;
      if (transactions.some((transaction) => transaction.annotation(given))) return;
      const effects = transactions.flatMap((transaction) => transaction.effects);
      this.#isEdited ||= docChanged;
      // CodeMirror is in the middle of an update here, and takes no other until that is over.
      if (docChanged || effects.some((effect) => effect.is(setBreakpoints)))
        queueMicrotask(() => this.#report(hooks));
    });
    const paste = EditorView.domEventHandlers({
      paste: (event, { state }) =>
        !state.readOnly &&
        hooks.onPaste(describePaste(state, syntax, event.clipboardData?.getData('text/plain') ?? '')),
    });
    const language = syntax === 'script' ? scriptLanguage : [];
    this.#view = new EditorView({
      root,
      doc: text,
      extensions: [
        basics,
        keys,
        colours,
        this.#language.of(language),
        marks,
        breakpoints,
        listener,
        paste,
        this.#options.of([]),
      ],
    });
    this.#resizes.observe(this.#view.scrollDOM);
    if (syntax === 'markup') this.#colour(Promise.resolve(scriptLanguage));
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

  /** The old text stays in the undo history. */
  show(text: string, lines: number[]): void {
    const { state, scrollDOM } = this.#view;
    const marked = { effects: setBreakpoints.of(lines), annotations: given.of(true) };
    if (text !== this.#text) {
      this.#text = text;
      const changes = { from: 0, to: state.doc.length, insert: text };
      this.#view.dispatch({ ...marked, changes, selection: { anchor: 0 } });
      scrollDOM.scrollTop = 0;
    } else if (String(lines) !== String(breakpointLines(state))) {
      this.#view.dispatch(marked);
    }
  }

  /** From now on, since half-typed code cannot tell whether it still has them. */
  colourTypes(hasTags: boolean): void {
    this.#colour(import('./typed-syntax.ts').then(({ typedLanguage }) => typedLanguage(hasTags)));
  }

  focus(): void {
    this.#view.focus();
  }

  mark(next: Marks): void {
    this.#view.dispatch({ effects: setMarks.of(next) });
  }

  /** Scrolls the editor alone. CodeMirror's scrollIntoView would scroll the page around it too. */
  reveal(position: number): void {
    this.#revealed = position;
    // After a change of type size, CodeMirror ends its measuring by scrolling back to where it was.
    this.#view.requestMeasure({ key: this, read: () => queueMicrotask(() => this.#scrollTo(position)) });
  }

  destroy(): void {
    this.#resizes.disconnect();
    this.#view.destroy();
  }

  #scrollTo(position: number): void {
    const { scrollDOM, state, documentPadding } = this.#view;
    const line = this.#view.lineBlockAt(Math.min(position, state.doc.length));
    const top = line.top + documentPadding.top;
    const { scrollTop, clientHeight } = scrollDOM;
    if (top < scrollTop || top + line.height + ROUNDING_PX > scrollTop + clientHeight)
      scrollDOM.scrollTop = top - Math.max(clientHeight - line.height, 0) / 3;
  }

  /** A banner that appears takes room from the editor, perhaps that of the line being typed. */
  #keepCursorInView(): void {
    const { scrollDOM, state, hasFocus, documentPadding } = this.#view;
    const line = this.#view.lineBlockAt(state.selection.main.head);
    const bottom = line.bottom + documentPadding.top - scrollDOM.scrollTop;
    const wasInView = bottom - line.height < this.#height;
    this.#height = scrollDOM.clientHeight;
    if (hasFocus && wasInView && bottom > this.#height) scrollDOM.scrollTop += bottom - this.#height;
  }

  #report(hooks: EditorHooks): void {
    const { state } = this.#view;
    const edited = this.#isEdited ? state.doc.toString() : null;
    this.#isEdited = false;
    this.#text = edited ?? this.#text;
    hooks.onChange(edited, breakpointLines(state));
  }

  /** If a grammar does not load, the text merely keeps the colours that it has. */
  #colour(ofScripts: Promise<Language>): void {
    const apply = async (): Promise<void> => {
      const markup = this.#syntax === 'markup' ? await import('./markup-syntax.ts') : undefined;
      const script = await ofScripts;
      this.#view.dispatch({ effects: this.#language.reconfigure(markup?.markupLanguage(script) ?? script) });
    };
    this.#colouring = this.#colouring.then(apply).catch(console.warn);
  }
}
