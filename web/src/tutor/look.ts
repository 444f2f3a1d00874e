// The styles and the words that the views of this folder bring with them.

import codingWords from '../../../engine/teach/strings/coding.en.json';
import quizWords from '../../../engine/teach/strings/quiz.en.json';
import { styleAdder } from '../dom.ts';
import type { Needs } from '../views/parts.ts';
import { wordsOf } from '../words.ts';
import styles from './tutor.css';

const english = { ...quizWords, ...codingWords };

export const addStyles = styleAdder(styles);

export const tutorWords = ({ catalogue }: Needs<'catalogue'>) => wordsOf(english, catalogue);
