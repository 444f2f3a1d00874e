// The page's style sheets, as one list of rules. stylis has flattened the nesting by then.

import { compile } from 'stylis';
import { parseSelectors, specificityOf } from '../tree/selectors.js';
import { documentNode, findElements, textOf } from '../tree/tree.js';
import { services } from '../window-services.js';
import { isSupported, matchesMedia } from './conditions.js';
import { declarationsIn } from './css.js';

/** @import { Element } from 'stylis' */
/** @import { Selector } from '../tree/selectors.js' */
/** @import { TreeNode } from '../tree/tree.js' */
/** @import { Declaration } from './css.js' */

/** @typedef {{selectors: Selector[], specificity: number, layer: number, declarations: Declaration[]}} Rule */

/**
 * What the at-rules around a rule make of it.
 * @typedef {object} Context
 * @property {string} folder Of the sheet's file.
 * @property {number} layer
 * @property {number} imports How many lead here.
 * @property {string} [doubt] An at-rule that is not simulated, and decides whether the rule applies.
 */

const UNLAYERED = 1e6;
const MOST_IMPORTS = 8;

/** @param {TreeNode} node */
export const isStyleSheet = (node) =>
  node.tag === 'style' || (node.tag === 'link' && node.attributes.rel === 'stylesheet');

/** @param {Element} element */
const childrenOfRule = ({ children }) => (typeof children === 'string' ? [] : children);

export class Sheets {
  constructor() {
    /** @type {Rule[]} Weakest first. */
    this.rules = [];
    /** @type {Record<string, Declaration[] | undefined>} Of all the frames of each animation. */
    this.keyframes = Object.create(null);
    /** @type {string[]} The custom properties that @property gives a type. */
    this.registered = [];
    /** @type {string[]} */
    this.layers = [];
    /** @type {string | undefined} The address of a sheet on another site, which could say anything. */
    this.unread = undefined;
  }

  readDocument() {
    for (const sheet of findElements(documentNode, isStyleSheet)) {
      const { href = '', media = '' } = sheet.attributes;
      const context = under(
        { folder: '', layer: UNLAYERED, imports: 0 },
        `@media ${media}`,
        matchesMedia(media),
      );
      if (context && sheet.tag === 'style') this.read(compile(textOf(sheet)), context);
      else if (context) this.readFile(href, context);
    }
    this.rules.sort((first, second) => first.layer - second.layer || first.specificity - second.specificity);
    return this;
  }

  /** It comes from the program's files, at once. @param {string} href @param {Context} context */
  readFile(href, context) {
    if (/^(\w+:|\/\/)/.test(href)) {
      if (!href.includes('//fonts.googleapis.com/')) this.unread = href;
    } else if (context.imports < MOST_IMPORTS) {
      const path = href.startsWith('/') ? href : context.folder + href;
      const inner = { ...context, folder: path.replace(/[^/]*$/, ''), imports: context.imports + 1 };
      this.read(compile(services.readFileAt(path) ?? ''), inner);
    }
  }

  /** @param {Element[]} elements @param {Context} context */
  read(elements, context) {
    for (const element of elements) {
      if (element.type === 'rule') this.readRule(element, context);
      else if (element.type.startsWith('@')) this.readAtRule(element, context);
    }
  }

  /** @param {Element} rule @param {Context} context */
  readRule(rule, { layer, doubt }) {
    const declarations = declarationsIn(childrenOfRule(rule)).map((each) => ({ ...each, doubt }));
    for (const selector of parseSelectors(String(rule.props)) ?? [])
      this.rules.push({ selectors: [selector], specificity: specificityOf(selector), layer, declarations });
  }

  /** The others, such as @font-face and @page, change nothing that is read. @param {Element} rule @param {Context} context */
  readAtRule(rule, context) {
    const [heading, name, prelude] = /^@([\w-]*)\s*([\s\S]*?);?$/.exec(rule.value) ?? ['', '', ''];
    const children = childrenOfRule(rule);
    /** @type {Context | undefined} */
    let inner;
    switch (name.toLowerCase().replace('-webkit-', '')) {
      case 'media':
        inner = under(context, heading, matchesMedia(prelude));
        break;
      case 'supports':
        inner = under(context, heading, isSupported(prelude));
        break;
      case 'container':
      case 'scope':
        inner = under(context, heading, undefined);
        break;
      case 'layer':
        inner = this.enterLayer(prelude, context);
        break;
      case 'import':
        return this.readImport(prelude, context);
      case 'keyframes':
        this.keyframes[prelude] = children.flatMap((frame) => declarationsIn(childrenOfRule(frame)));
        break;
      case 'property':
        this.registered.push(prelude);
    }
    if (inner) this.read(children, inner);
  }

  /** @param {string} names @param {Context} context @returns {Context | undefined} */
  enterLayer(names, context) {
    if (context.layer !== UNLAYERED || names.includes('.'))
      return under(context, 'a nested @layer', undefined);
    const named = names.split(',').map((name) => name.trim());
    for (const name of named) if (name === '' || !this.layers.includes(name)) this.layers.push(name);
    return { ...context, layer: this.layers.lastIndexOf(named[0]) };
  }

  /** @param {string} prelude @param {Context} context */
  readImport(prelude, context) {
    const [, href, media] = /^(?:url\()?\s*["']?([^"')]*)["']?\s*\)?\s*([\s\S]*)$/.exec(prelude) ?? [
      '',
      '',
      '',
    ];
    const inner = under(
      context,
      `@import ${prelude}`,
      /\b(layer|supports)\b/.test(media) ? undefined : matchesMedia(media),
    );
    if (inner) this.readFile(href, inner);
  }
}

/** @param {Context} context @param {string} rule @param {boolean | undefined} applies @returns {Context | undefined} */
function under(context, rule, applies) {
  if (applies === undefined) return { ...context, doubt: rule };
  return applies ? context : undefined;
}
