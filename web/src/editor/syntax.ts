// Colours. styles/editor.css styles the classes.

import { StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { javascript } from '@codemirror/legacy-modes/mode/javascript';
import { tagHighlighter, tags } from '@lezer/highlight';

// The stream mode is a fifth of the size of the full grammar, and the engine finds the errors anyway.
export const scriptLanguage = StreamLanguage.define(javascript);

export const colours = syntaxHighlighting(
  tagHighlighter([
    { tag: [tags.keyword, tags.tagName], class: 'token-keyword' },
    { tag: [tags.string, tags.attributeValue], class: 'token-string' },
    { tag: [tags.number, tags.atom, tags.bool, tags.attributeName], class: 'token-literal' },
    {
      tag: [tags.definition(tags.variableName), tags.definition(tags.className), tags.typeName],
      class: 'token-name',
    },
    { tag: tags.comment, class: 'token-comment' },
  ]),
);
