// The names that the DOM adds to the window. Reading any of them loads it.

import { words } from '../../../common/js/web-idl.js';

/** The interfaces that extend HTMLElement: "Div" stands for HTMLDivElement. */
export const ELEMENT_INTERFACES = words(`Anchor Body Button Canvas Details Dialog Div FieldSet Form
  Head Heading Html IFrame Image Input Label LI Link Media OList Option Output Paragraph Progress Script Select
  Span Style Table TableCell TableRow TableSection Template TextArea UList`);

export const DOM_GLOBALS = [
  ...words(`document getComputedStyle Node Text Comment CharacterData DocumentFragment Document HTMLDocument Element HTMLElement
    NodeList HTMLCollection DOMTokenList CSSStyleDeclaration DOMStringMap MutationObserver MutationRecord FormData ValidityState Image Option`),
  ...ELEMENT_INTERFACES.map((name) => `HTML${name}Element`),
];
