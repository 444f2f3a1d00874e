// Loaded when the HTML tab is first opened.

import { LRLanguage } from '@codemirror/language';
import { configureNesting, parser } from '@lezer/html';
import { scriptLanguage } from './syntax.ts';

export const markupLanguage = LRLanguage.define({
  parser: parser.configure({ wrap: configureNesting([{ tag: 'script', parser: scriptLanguage.parser }]) }),
});
