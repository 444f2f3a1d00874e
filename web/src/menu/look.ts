// The styles and the words that the menu brings with it.

import english from '../../../engine/teach/strings/search.en.json';
import type { Needs } from '../views/parts.ts';
import { wordsOf } from '../words.ts';
import styles from './menu.css';

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);

export function addMenuStyles(root: ShadowRoot): void {
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}

export const menuWords = ({ catalogue }: Needs<'catalogue'>) => wordsOf(english, catalogue);
