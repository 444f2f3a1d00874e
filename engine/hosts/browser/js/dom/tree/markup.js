// From HTML to nodes, with htmlparser2, and back. Markup is only ever data: it builds the simulated tree.

import { Parser } from 'htmlparser2';
import { words } from '../../../../common/js/web-idl.js';
import { insert, setAttribute } from './mutations.js';
import { parsedNamespace, SVG, svgNames } from './namespaces.js';
import {
  attributeNamesOf,
  COMMENT,
  childrenOf,
  createElement,
  createNode,
  createText,
  elementFrom,
  FRAGMENT,
  TEXT,
} from './tree.js';

/** @import { TreeNode } from './tree.js' */

/**
 * @typedef {object} Token
 * @property {'open' | 'close' | 'text' | 'comment'} kind Each element that opens also closes.
 * @property {string} text A tag's name, or the data.
 * @property {Record<string, string>} [attributes]
 * @property {number} [end] Where an opening tag ends in the markup.
 */

const VOID_TAGS = words('area base br col embed hr img input link meta source track wbr');

const HEAD_TAGS = words('base link meta noscript script style template title');

/** The tags that the parser makes by itself, wherever the markup has them. */
export const SECTION_TAGS = ['html', 'head', 'body'];

/** @param {string} markup @param {boolean} [isForeign] It stands in SVG, where any tag can close itself. */
export function tokenize(markup, isForeign) {
  /** @type {Token[]} */
  const tokens = [];
  /** @type {Parser} */
  const parser = new Parser(
    {
      onopentag: (text, attributes) =>
        tokens.push({ kind: 'open', text, attributes, end: parser.endIndex + 1 }),
      onclosetag: (text) => tokens.push({ kind: 'close', text }),
      oncomment: (text) => tokens.push({ kind: 'comment', text }),
      ontext(text) {
        const last = tokens[tokens.length - 1];
        if (last?.kind === 'text') last.text += text;
        else tokens.push({ kind: 'text', text });
      },
    },
    { recognizeSelfClosing: isForeign },
  );
  parser.end(markup);
  return tokens;
}

/** @param {TreeNode} element @param {Token} token */
export function copyAttributes(element, { attributes = {} }) {
  for (const name of Object.keys(attributes))
    setAttribute(
      element,
      element.namespace === SVG ? svgNames().parsedAttribute(name) : name,
      attributes[name],
    );
}

/** The last child, if it has that tag, or else a new one. @param {TreeNode} parent @param {string} tag */
function impliedChild(parent, tag) {
  const last = elementFrom(parent.last, 'previous');
  if (last?.tag === tag) return last;
  const child = createElement(tag);
  insert(parent, child);
  return child;
}

/** A row gets the tbody that the markup leaves out, and a cell its row. @param {string} tag @param {TreeNode} parent @param {string} parentTag */
function placeFor(tag, parent, parentTag) {
  if (!/^t[rdh]$/.test(tag) || !/^t(able|body|head|foot)$/.test(parentTag)) return parent;
  const section = parentTag === 'table' ? impliedChild(parent, 'tbody') : parent;
  return tag === 'tr' ? section : impliedChild(section, 'tr');
}

/**
 * Builds one token into the tree. A script that it makes will not start by itself.
 * @param {TreeNode[]} open The open elements, outermost first.
 * @param {Token} token
 * @param {TreeNode} context What the outermost one stands for.
 */
export function build(open, token, context) {
  const current = open[open.length - 1];
  const parent = current.content ?? current;
  const { kind, text } = token;
  if (kind === 'text') {
    const dropsNewline = !parent.first && (parent.tag === 'pre' || parent.tag === 'textarea');
    const data = text.replace(/\r\n?/g, '\n').replace(dropsNewline ? /^\n/ : /^/, '');
    if (data !== '') insert(parent, createText(data));
  } else if (kind === 'comment') {
    insert(parent, createNode(COMMENT, '', text));
  } else if (kind === 'close') {
    if (open.length > 1) open.pop();
  } else {
    const holder = open.length === 1 ? context : parent;
    const namespace = parsedNamespace(text, holder);
    const element = createElement(namespace === SVG ? svgNames().parsedTag(text) : text, namespace);
    if (parent.owner) element.owner = parent.owner;
    element.hasStarted = true;
    copyAttributes(element, token);
    insert(placeFor(text, parent, holder.tag), element);
    open.push(element);
  }
}

/** @param {Token} token */
export const isSectionTag = ({ kind, text }) =>
  (kind === 'open' || kind === 'close') && SECTION_TAGS.includes(text);

/** Whether it ends the head that it stands in. @param {Token} token */
export const startsBody = ({ kind, text }) =>
  kind === 'text'
    ? text.trim() !== ''
    : kind === 'open' && !HEAD_TAGS.includes(text) && !/^(html|head)$/.test(text);

/** @param {TreeNode} node */
const holdsRawText = (node) => node.tag === 'script' || node.tag === 'style';

/** https://html.spec.whatwg.org/multipage/parsing.html#html-fragment-parsing-algorithm @param {string} markup @param {TreeNode} context */
export function parseFragment(markup, context) {
  const open = [createNode(FRAGMENT)];
  if (context.owner) open[0].owner = context.owner;
  /** @type {Token[]} */
  const tokens =
    holdsRawText(context) || !/[<&]/.test(markup)
      ? [{ kind: 'text', text: markup }]
      : tokenize(markup, Boolean(context.namespace));
  for (const token of tokens) {
    if (!isSectionTag(token)) build(open, token, context);
  }
  return open[0];
}

/** @type {Record<string, string>} */
const ESCAPES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', '\u00a0': '&nbsp;' };

/** @param {string} text @param {RegExp} special */
const escaped = (text, special) => text.replace(special, (character) => ESCAPES[character]);

/** @param {TreeNode} element */
export function openingTag(element) {
  const { tag, attributes } = element;
  const written = attributeNamesOf(element).map(
    (name) => ` ${name}="${escaped(attributes[name] ?? '', /[&<>"\u00a0]/g)}"`,
  );
  return `<${tag}${written.join('')}>`;
}

/** https://html.spec.whatwg.org/multipage/parsing.html#serialising-html-fragments @param {TreeNode} node @returns {string} */
export function outerMarkup(node) {
  if (node.nodeType === COMMENT) return `<!--${node.data}-->`;
  if (node.nodeType === TEXT) {
    return node.parent && holdsRawText(node.parent) ? node.data : escaped(node.data, /[&<>\u00a0]/g);
  }
  return VOID_TAGS.includes(node.tag)
    ? openingTag(node)
    : `${openingTag(node)}${innerMarkup(node)}</${node.tag}>`;
}

/** @param {TreeNode} node */
export function innerMarkup(node) {
  const parts = [];
  for (const child of childrenOf(node.content ?? node)) parts.push(outerMarkup(child));
  return parts.join('');
}
