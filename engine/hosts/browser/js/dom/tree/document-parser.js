// Builds the page from its markup, and stops at each script: what lies below that does not exist yet.
// https://html.spec.whatwg.org/multipage/parsing.html#tree-construction

import { build, copyAttributes, isSectionTag, parseFragment, startsBody, tokenize } from './markup.js';
import { insert, replaceAll } from './mutations.js';
import { changeWithoutSteps } from '../style/changes.js';
import { describeScript } from './side-effects.js';
import { createElement, documentNode } from './tree.js';
import { services } from '../window-services.js';

/** @import { Token } from './markup.js' */
/** @import { TreeNode } from './tree.js' */
/** @import { Script } from '../../window/page-load.js' */

const html = createElement('html');
const head = createElement('head');
const body = createElement('body');

/** @type {Token[]} */
let tokens = [];
let position = 0;
let open = [head];
let scriptOffset = 0;
let hasWipedPage = false;
let hasReachedEnd = false;

function enterBody() {
  if (open[0] === body) return;
  open = [body];
  insert(html, body);
}

/** The program's code runs at the end of the body, unless the markup has found a place for it. */
function addMainScript() {
  const { mainScript } = services.documentState;
  enterBody();
  if (mainScript === undefined) return;
  tokens.push(
    { kind: 'open', text: 'script', attributes: { src: `/${mainScript}` } },
    { kind: 'close', text: 'script' },
  );
}

/** @param {Token} token @returns {Script | undefined} */
function take(token) {
  const { kind, text } = token;
  if (isSectionTag(token)) {
    if (kind === 'open' && text !== 'head') copyAttributes(text === 'body' ? body : html, token);
    if (kind === 'open' && text === 'body') enterBody();
    return undefined;
  }
  if (open.length === 1 && open[0] === head) {
    if (startsBody(token)) enterBody();
    else if (kind === 'text') return undefined;
  }
  const current = open[open.length - 1];
  if (kind === 'open') scriptOffset = token.end ?? 0;
  build(open, token, open[0]);
  const script =
    kind === 'close' && current.tag === 'script' && current.isConnected && describeScript(current);
  if (!script) return undefined;
  // The source keeps the line breaks that the tree has lost, so that its ranges fit the file.
  return { ...script, text: tokens[position - 2].text, offset: scriptOffset };
}

/** @returns {Script | undefined} */
function parseTokens() {
  while (position < tokens.length) {
    const script = take(tokens[position++]);
    if (script) return script;
  }
  return undefined;
}

/** @returns {Script | undefined} Undefined at the end of the document. */
export function parseToNextScript() {
  return changeWithoutSteps(() => {
    const script = parseTokens();
    if (script || hasReachedEnd) return script;
    hasReachedEnd = true;
    addMainScript();
    return parseTokens();
  });
}

export function beginDocument() {
  const { markup } = services.documentState;
  tokens = markup === '' ? [] : tokenize(markup);
  changeWithoutSteps(() => {
    insert(documentNode, html);
    insert(html, head);
    // A mere piece of markup is the body's.
    if (!/<(!doctype|html|head|body)\b/i.test(markup)) enterBody();
  });
}

/** document.write(): while the page is being parsed it adds to it, and afterwards it starts a new one. @param {string} markup */
export function write(markup) {
  if (services.documentState.readyState !== 'loading' && !hasWipedPage) {
    hasWipedPage = true;
    replaceAll(head, null);
    replaceAll(body, null);
  }
  enterBody();
  const parent = open[open.length - 1];
  insert(parent, parseFragment(markup, parent));
}
