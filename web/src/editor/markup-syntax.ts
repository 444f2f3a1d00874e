// Loaded when the HTML tab is first opened.

import { type Language, LRLanguage } from '@codemirror/language';
import { configureNesting, parser } from '@lezer/html';

export function markupLanguage(ofScripts: Language): LRLanguage {
  return LRLanguage.define({
    parser: parser.configure({ wrap: configureNesting([{ tag: 'script', parser: ofScripts.parser }]) }),
  });
}
