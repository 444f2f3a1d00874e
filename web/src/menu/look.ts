// The styles and the words that the menu brings with it.

import english from '../../../engine/teach/strings/search.en.json';
import { styleAdder } from '../dom.ts';
import type { Needs } from '../views/parts.ts';
import { wordsOf } from '../words.ts';
import styles from './menu.css';

export const addMenuStyles = styleAdder(styles);

export const menuWords = ({ catalogue }: Needs<'catalogue'>) => wordsOf(english, catalogue);
