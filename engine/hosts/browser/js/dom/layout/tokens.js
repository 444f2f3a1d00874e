// Turns text and inline boxes into the things that a line is made of, and breaks those into lines.
// https://drafts.csswg.org/css-text/#white-space-processing

import { widthOfText } from './font.js';
import { textToLayOut } from './limits.js';
import { resolveEdges } from './sizes.js';

/** @import { Box, Token } from './types' */

const TAB = '        ';
const IDEOGRAPH = '\\u2e80-\\u9fff\\uac00-\\ud7a3\\uff00-\\uffef';
const CLOSING_MARK = '，。、：；！？」）';
const WORDS = new RegExp(
  `\\n| +|[${IDEOGRAPH}][${CLOSING_MARK}]*|[^ \\n${IDEOGRAPH}-]*-+|[^ \\n${IDEOGRAPH}-]+`,
  'g',
);
const ENDS_AT_BREAK = new RegExp(`[${IDEOGRAPH}]$|.-$`);
const STARTS_AT_BREAK = new RegExp(`^[${IDEOGRAPH}]`);
const LINES = /\n|[^\n]+/g;
const SLACK = 1 / 64;

let hasText = false;

/** Whether any size may depend on the font. */
export const hasLaidOutText = () => hasText;

/** @param {string} text @param {string} how */
function transformed(text, how) {
  if (how === 'capitalize') return text.replace(/(^|\s)\S/g, (letter) => letter.toUpperCase());
  return how === 'uppercase' ? text.toUpperCase() : how === 'lowercase' ? text.toLowerCase() : text;
}

/** @param {Box} box A text's. @returns {Token[]} */
function wordsOf(box) {
  const { style, node } = box;
  const data = node ? textToLayOut(node) : '';
  if (box.words?.data === data && box.words.key === style.inheritedLayoutKey) return box.words.tokens;
  const { whiteSpaceCollapse: collapse } = style;
  let text = transformed(data, style.textTransform).replace(/\r/g, '');
  if (collapse === 'collapse') text = text.replace(/[ \t\n\f]+/g, ' ');
  else
    text =
      collapse === 'preserve-breaks'
        ? text.replace(/[ \t]+/g, ' ').replace(/ ?\n ?/g, '\n')
        : text.replace(/\t/g, TAB);

  const wraps = style.textWrapMode !== 'nowrap';
  const isVerbatim = !wraps && collapse === 'preserve';
  /** @type {Token[]} */
  const tokens = [];
  for (const word of text.match(isVerbatim ? LINES : WORDS) ?? []) {
    const kind = word === '\n' ? 'break' : word[0] === ' ' && !isVerbatim ? 'space' : 'word';
    const width = kind === 'break' ? 0 : widthOfText(word, style);
    const last = word.charCodeAt(word.length - 1);
    const isPlain = last < 128 && last !== 45;
    hasText ||= kind === 'word';
    tokens.push({
      kind,
      box,
      text: word,
      width,
      mayBreakBefore: wraps && !isPlain && STARTS_AT_BREAK.test(word),
      mayBreakAfter: wraps && (kind === 'space' || (!isPlain && ENDS_AT_BREAK.test(word))),
    });
  }
  box.words = { data, key: style.inheritedLayoutKey, tokens };
  return tokens;
}

/** @param {Token} token */
export const isCollapsible = ({ kind, box }) =>
  kind === 'space' && box.style.whiteSpaceCollapse !== 'preserve';

/**
 * @param {Box} container
 * @param {number} room What a margin's percentage is of.
 * @param {(atom: Box) => number} widthOfAtom With its margins.
 */
export function tokensOf(container, room, widthOfAtom) {
  /** @type {Token[]} */
  const tokens = [];
  let followsSpace = true;
  /** @param {Token['kind']} kind @param {Box} box */
  const add = (kind, box, width = 0, mayBreak = false) =>
    tokens.push({
      kind,
      box,
      text: kind === 'break' ? '\n' : '',
      width,
      mayBreakBefore: mayBreak,
      mayBreakAfter: mayBreak,
    });

  /** @param {Box} box @param {Box} parent */
  function visit(box, parent) {
    if (box.kind === 'text') {
      for (const token of wordsOf(box)) {
        const collapses = isCollapsible(token);
        if (!(collapses && followsSpace)) tokens.push(token);
        followsSpace = collapses || token.kind === 'break';
      }
    } else if (box.style.isOutOfFlow) {
      add('anchor', box);
    } else if (box.kind === 'inline') {
      resolveEdges(box, room);
      const { margin, padding, style } = box;
      add('open', box, margin.left + style.border.left + padding.left);
      for (const child of box.children) visit(child, box);
      add('close', box, margin.right + style.border.right + padding.right);
    } else {
      followsSpace = box.kind === 'break';
      if (followsSpace) add('break', box);
      else add('atom', box, widthOfAtom(box), parent.style.textWrapMode !== 'nowrap');
    }
  }
  for (const child of container.children) visit(child, container);
  return tokens;
}

/**
 * @typedef {object} Line
 * @property {Token[]} tokens
 * @property {number} width Without the spaces at its end.
 */

/** Where the run of tokens ends that cannot be parted from that one. @param {Token[]} tokens @param {number} start */
function endOfCluster(tokens, start) {
  let mayBreak = false;
  let hasContent = false;
  let firstOpen = -1;
  for (let at = start; at < tokens.length; at++) {
    const token = tokens[at];
    const { kind } = token;
    if (kind === 'break') return at + 1;
    if (kind === 'open' && firstOpen < 0) firstOpen = at;
    if (kind === 'open' || kind === 'close' || kind === 'anchor') continue;
    if (kind !== 'space' && hasContent && (mayBreak || token.mayBreakBefore))
      return firstOpen < 0 ? at : firstOpen;
    mayBreak = token.mayBreakAfter || (mayBreak && kind === 'space');
    hasContent = true;
    firstOpen = -1;
  }
  return tokens.length;
}

/** @param {Token[]} tokens @param {number} room @param {number} indent Of the first. @returns {Line[]} */
export function breakLines(tokens, room, indent) {
  /** @type {Line[]} */
  const lines = [];
  let first = 0;
  let used = indent;
  let hanging = 0;
  /** @param {number} end */
  function endLine(end) {
    lines.push({ tokens: tokens.slice(first, end), width: used - hanging });
    first = end;
    used = hanging = 0;
  }
  for (let start = 0, end = 0; start < tokens.length; start = end) {
    end = endOfCluster(tokens, start);
    let width = 0;
    let spaces = 0;
    for (let at = start; at < end; at++) {
      const { kind, width: own } = tokens[at];
      width += own;
      spaces = kind === 'space' ? spaces + own : kind === 'word' || kind === 'atom' ? 0 : spaces;
    }
    if (start > first && used + width - spaces > room + SLACK) endLine(start);
    used += width;
    hanging = spaces;
    if (tokens[end - 1].kind === 'break') endLine(end);
  }
  if (first < tokens.length) endLine(tokens.length);
  return lines;
}
