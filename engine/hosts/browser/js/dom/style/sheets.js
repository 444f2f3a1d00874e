// The page's style sheets, as one list of rules. stylis has flattened the nesting by then.

import { compile } from 'stylis';
import { parseSelectors, specificityOf } from '../tree/selectors.js';
import { documentNode, findElements, textOf } from '../tree/tree.js';
import { services } from '../window-services.js';
import { natives } from '../../natives.js';
import { isSupported, matchesMedia } from './conditions.js';
import { declarationsIn, itemsOf } from './css.js';

/** @import { Element } from 'stylis' */
/** @import { Selector } from '../tree/selectors.js' */
/** @import { TreeNode } from '../tree/tree.js' */
/** @import { Declaration } from './css.js' */

/**
 * @typedef {object} Rule
 * @property {number} number
 * @property {Selector[]} selectors
 * @property {number} specificity
 * @property {number} layer
 * @property {Declaration[]} declarations
 * @property {string} [pseudo] It is for the ::before or the ::after of what it matches.
 * @property {boolean} hasContent
 */

/** @typedef {{offset: number, declarations: Declaration[]}} Keyframe */

/** How far a change to one element can matter, from the nearest. */
const REACHES = /** @type {const} */ (['itself', 'descendants', 'siblings', 'page']);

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

/** One for each offset that it names. @param {Element} rule @returns {Keyframe[]} */
function keyframesIn(rule) {
  const declarations = declarationsIn(childrenOfRule(rule)).filter(({ isImportant }) => !isImportant);
  return itemsOf(rule.type === 'rule' ? String(rule.props) : '')
    .map((text) => ({ offset: { from: 0, to: 1 }[text] ?? Number.parseFloat(text) / 100, declarations }))
    .filter(({ offset }) => offset >= 0 && offset <= 1);
}

class Sheets {
  constructor() {
    /** @type {Rule[]} Weakest first. */
    this.rules = [];
    /** @type {Record<string, Keyframe[] | undefined>} */
    this.keyframes = Object.create(null);
    /** @type {string[]} The custom properties that @property gives a type. */
    this.registered = [];
    /** @type {string[]} */
    this.layers = [];
    /** @type {string | undefined} The address of a sheet on another site, which could say anything. */
    this.unread = undefined;
    /** @type {(typeof REACHES)[number]} */
    this.reach = 'itself';
    /** Some rule depends on an element's place among its siblings. */
    this.countsChildren = false;
    /** Some rule depends on the state of what an element holds. */
    this.looksInside = false;
    this.followsPointer = false;
    this.hasPseudos = false;
    this.hasStartingStyles = false;
    /** @type {Record<string, import('./types').Style | undefined>} See resolve.js. */
    this.sharedStyles = Object.create(null);
    this.sharedCount = 0;
  }

  forgetSharedStyles() {
    this.sharedStyles = Object.create(null);
    this.sharedCount = 0;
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
    const declarations = declarationsIn(childrenOfRule(rule)).map((each) => ({ ...each, doubt, layer }));
    const hasContent = declarations.some(({ name }) => name === 'content');
    for (const text of itemsOf(String(rule.props))) {
      const [, subject = text, pseudo] = /^(.*?)::?(before|after)$/.exec(text) ?? [];
      const [selector] =
        parseSelectors(pseudo && /^$|[\s>+~]$/.test(subject) ? `${subject}*` : subject) ?? [];
      if (!selector) continue;
      const specificity = specificityOf(selector);
      this.rules.push({
        number: this.rules.length,
        selectors: [selector],
        specificity,
        layer,
        declarations,
        pseudo,
        hasContent,
      });
      this.hasPseudos ||= hasContent && pseudo !== undefined;
      this.noteDependencies(subject.replace(/\[.*?\]/g, ''));
    }
  }

  /** @param {string} selector Without its attributes. */
  noteDependencies(selector) {
    const hasSiblings = /[+~]/.test(selector.replace(/\(\w*\s*\+\s*\d+\)/g, ''));
    const reach = selector.includes(':has(')
      ? 'page'
      : hasSiblings
        ? 'siblings'
        : /[\s>]/.test(selector)
          ? 'descendants'
          : 'itself';
    if (REACHES.indexOf(reach) > REACHES.indexOf(this.reach)) this.reach = reach;
    this.countsChildren ||= hasSiblings || /-child|-of-type|:empty/.test(selector);
    this.looksInside ||= /:(focus-within|(in)?valid)/.test(selector);
    this.followsPointer ||= /:(hover|active)/.test(selector);
    if (selector.includes(':hover')) natives().noteInterest('hover');
    if (selector.includes(':active')) natives().noteInterest('presses');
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
        this.keyframes[prelude] = children
          .flatMap(keyframesIn)
          .sort((first, second) => first.offset - second.offset);
        break;
      case 'starting-style':
        this.hasStartingStyles = true;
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

/** @type {Sheets | undefined} */
let sheets = new Sheets();

export function forgetSheets() {
  sheets = undefined;
}

/** Undefined while they wait to be read again, and every style with them. */
export const knownSheets = () => sheets;

export function styleSheets() {
  sheets ??= new Sheets().readDocument();
  return sheets;
}
