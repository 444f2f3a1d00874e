// The names that the DOM adds to the window. Reading any of them loads it.

import { words } from '../../../common/js/web-idl.js';

/** The tags of each interface that extends HTMLElement: "Div" stands for HTMLDivElement. */
export const ELEMENT_INTERFACES = {
  Anchor: 'a',
  Body: 'body',
  Button: 'button',
  Canvas: 'canvas',
  Details: 'details',
  Dialog: 'dialog',
  Div: 'div',
  FieldSet: 'fieldset',
  Form: 'form',
  Head: 'head',
  Heading: 'h1 h2 h3 h4 h5 h6',
  Html: 'html',
  IFrame: 'iframe',
  Image: 'img',
  Input: 'input',
  Label: 'label',
  LI: 'li',
  Link: 'link',
  Media: 'audio video',
  OList: 'ol',
  Option: 'option',
  Output: 'output',
  Paragraph: 'p',
  Progress: 'progress',
  Script: 'script',
  Select: 'select',
  Span: 'span',
  Style: 'style',
  Table: 'table',
  TableCell: 'td th',
  TableRow: 'tr',
  TableSection: 'thead tbody tfoot',
  Template: 'template',
  TextArea: 'textarea',
  UList: 'ul',
};

export const DOM_GLOBALS = [
  ...words(`document getComputedStyle Node Text Comment CharacterData DocumentFragment Document HTMLDocument Element HTMLElement
    NodeList HTMLCollection DOMTokenList CSSStyleDeclaration DOMStringMap MutationObserver MutationRecord FormData Image Option`),
  ...Object.keys(ELEMENT_INTERFACES).map((name) => `HTML${name}Element`),
];
