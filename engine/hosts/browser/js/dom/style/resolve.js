// From the declarations that apply to an element to its style. https://drafts.csswg.org/css-cascade/#value-stages

import { services } from '../window-services.js';
import { declarationsFor, rulesFor } from './cascade.js';
import { normalize } from './css.js';
import { namesOf } from './default-styles.js';
import { effectOf } from './effects.js';
import { completeFields, INHERITED_FIELDS, INITIAL, readField } from './fields.js';
import { absolute, isRelative, parseLength, written } from './lengths.js';
import { cssValues, isInherited, targetsOf } from './properties.js';
import { styleSheets } from './sheets.js';
import { valuesOfLonghands } from './shorthands.js';

/** @import { TreeNode } from '../tree/tree.js' */
/** @import { Declaration } from './css.js' */
/** @import { Font, Style, Values } from './types' */

const MOST_SUBSTITUTIONS = 32;
// An animation by script makes a new style in each frame.
const MOST_SHARED_STYLES = 500;
const VARIABLE = /var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\((?:[^()]|\([^()]*\))*\))*))?\)/g;
const FIELDS_TO_INHERIT = /** @type {(keyof typeof INHERITED_FIELDS)[]} */ (Object.keys(INHERITED_FIELDS));

/** @type {Record<string, string | undefined>} */
const FONT_SIZES = {
  'xx-small': '9px',
  'x-small': '10px',
  small: '13px',
  medium: '16px',
  initial: '16px',
  large: '18px',
  'x-large': '24px',
  'xx-large': '32px',
  smaller: `${100 / 1.2}%`,
  larger: '120%',
};

/** What the root element inherits, and the style of a box that no element made. @type {Style} */
export const BLANK = Object.assign(Object.create(INITIAL), {
  values: Object.create(null),
  inherited: Object.create(null),
  doubts: Object.create(null),
  font: { size: 16, nominalSize: 16, isAbsolute: false, rootSize: 16 },
  inheritedKey: '',
  layoutKey: '',
  inheritedLayoutKey: '',
});
completeFields(BLANK);

/** @param {string} value @param {(name: string) => string | undefined} lookUp @returns {string | undefined} */
function substitute(value, lookUp, depth = 0) {
  if (!value.includes('var(')) return value;
  let isValid = depth < MOST_SUBSTITUTIONS;
  const text = value.replace(VARIABLE, (_call, name, fallback) => {
    const own = isValid ? lookUp(name) : undefined;
    const found =
      (own === undefined || own === 'initial' ? undefined : substitute(own, lookUp, depth + 1)) ??
      (fallback && isValid ? substitute(fallback.trim(), lookUp, depth + 1) : undefined);
    isValid &&= found !== undefined;
    return found ?? '';
  });
  return isValid ? text : undefined;
}

/** @param {Declaration} declaration @param {Values} variables @returns {(string | undefined)[]} For each of its targets. */
function valuesOf(declaration, variables) {
  const { name, value } = declaration;
  if (name === 'all') return targetsOf(declaration).map(() => value);
  if (!value.includes('var(')) {
    declaration.parts ??= valuesOfLonghands(name, value);
    return declaration.parts;
  }
  const text = substitute(value, (variable) => variables[variable]);
  return valuesOfLonghands(name, (text && normalize(name, text)) || 'unset');
}

/** The custom properties that it sets itself. @param {Declaration[]} declarations @param {Style} parent @returns {Values} */
function variablesOf(declarations, parent) {
  /** @type {Values} */
  const own = Object.create(null);
  for (const { name, value, doubt } of declarations) {
    if (name.startsWith('--') && !doubt && value !== 'inherit' && value !== 'unset') own[name] = value;
  }
  /** @type {Values} */
  const resolved = Object.create(null);
  for (const name in own)
    resolved[name] =
      substitute(own[name] ?? '', (other) => own[other] ?? parent.inherited[other]) ?? 'initial';
  return resolved;
}

/**
 * The winner for each longhand, as it is written.
 * @param {Declaration[]} declarations
 * @param {Values} variables
 * @param {Values} doubts It is told why a winner is not known.
 */
function cascade(declarations, variables, doubts) {
  /** @type {Values} */
  const values = Object.create(null);
  for (const declaration of declarations) {
    const { name, value, doubt } = declaration;
    const targets = targetsOf(declaration);
    const parts = name.startsWith('--') ? [variables[name]] : valuesOf(declaration, variables);
    for (let at = 0; at < targets.length; at++) {
      const part = parts[at];
      const isKnown = name.startsWith('--') || (part !== undefined && !part.startsWith('revert'));
      if (doubt || !isKnown) doubts[targets[at]] = doubt ?? `${name}: ${value}`;
      else if (doubts[targets[at]]) delete doubts[targets[at]];
      if (!doubt && isKnown) values[targets[at]] = part;
    }
  }
  return values;
}

/** @param {Font} font */
const scalesOf = ({ size, rootSize }) => ({ em: size, rem: rootSize, ...services.viewport });

/** @param {Values} values @param {Style} parent @param {Values} doubts @returns {Font} */
function fontOf(values, parent, doubts) {
  const given = values['font-size'] ?? 'inherit';
  const family = values['font-family'] ?? parent.inherited['font-family'];
  if (given === 'inherit' && family === parent.inherited['font-family']) return parent.font;
  const text = /^(inherit|unset)$/.test(given) ? '100%' : (FONT_SIZES[given] ?? given);
  const { nominalSize: base, rootSize } = parent.font;
  const length = parseLength(absolute(text, { ...scalesOf(parent.font), em: base }));
  if (length === undefined) doubts['font-size'] = `font-size: ${given}`;
  const nominalSize = typeof length === 'function' ? length(base) : (length ?? base);
  const isAbsolute = parent.font.isAbsolute || !/\d(em|%)$/.test(text);
  const size = family === 'monospace' && !isAbsolute ? (nominalSize * 13) / 16 : nominalSize;
  return { size, nominalSize, isAbsolute, rootSize: parent === BLANK ? size : rootSize };
}

/** Undefined if it is as if nothing had set it. @param {string} longhand @param {string} value @param {Style} style @param {Style} parent */
function computed(longhand, value, style, parent) {
  const inherits = isInherited(longhand);
  if (value === 'inherit' && !inherits) {
    style.isHeir = true;
    return parent.values[longhand];
  }
  if (value === 'inherit' || value === 'unset' || (value === 'initial' && !inherits)) return undefined;
  if (longhand === 'color' && /^currentcolor$/i.test(value)) return undefined;
  if (longhand.startsWith('--')) return value;
  if (longhand === 'font-size') return `${written(style.font.size)}px`;
  if (longhand === 'line-height' && value.endsWith('%'))
    return `${written((Number.parseFloat(value) * style.font.size) / 100)}px`;
  return isRelative(value) ? absolute(value, scalesOf(style.font)) : value;
}

/** @param {Style} style @param {string} longhand @param {string} cause */
function noteDoubt(style, longhand, cause) {
  const effect = effectOf(longhand);
  if (effect === 'transforming') style.transformDoubt ??= cause;
  else if (effect !== 'harmless' && effect !== 'text') style.doubt ??= cause;
}

/** Makes a style what it is with these values on top. @param {Style} style @param {Values} values */
function applyValues(style, values) {
  const { inherited } = style;
  for (const longhand in values) {
    const value = values[longhand];
    if (value === undefined) continue;
    const effect = effectOf(longhand);
    const isRead = readField(style, longhand, value);
    const isInert = effect !== 'unsimulated' || value === cssValues().longhands[longhand]?.[0];
    if (!isRead || !isInert) noteDoubt(style, longhand, `${longhand}: ${value}`);
    const movesBoxes = effect !== 'harmless' && effect !== 'transforming';
    if (movesBoxes) style.layoutKey += `${longhand}:${value};`;
    if (!isInherited(longhand) && longhand !== 'text-decoration-line') continue;
    if (style.inherited === inherited) style.inherited = Object.assign(Object.create(null), inherited);
    style.inherited[longhand] = value;
    style.inheritedKey += `${longhand}:${value};`;
    if (movesBoxes) style.inheritedLayoutKey += `${longhand}:${value};`;
  }
  completeFields(style);
}

/** A style that sets nothing. @param {Style} parent @returns {Style} */
export function inheritFrom(parent) {
  /** @type {Style & Record<string, unknown>} */
  const style = Object.create(BLANK);
  for (const field of FIELDS_TO_INHERIT) {
    if (parent[field] !== INHERITED_FIELDS[field])
      /** @type {Record<string, unknown>} */ (style)[field] = parent[field];
  }
  style.inherited = parent.inherited;
  style.font = parent.font;
  style.inheritedKey = parent.inheritedKey;
  style.inheritedLayoutKey = parent.inheritedLayoutKey;
  style.layoutKey = parent.inheritedLayoutKey;
  style.inheritsAnimation = parent.inheritsAnimation;
  return style;
}

/** @param {Declaration[]} declarations @param {Style} parent @returns {Style} */
function createStyle(declarations, parent) {
  const style = inheritFrom(parent);
  style.doubts = Object.create(null);
  const variables = Object.assign(Object.create(parent.inherited), variablesOf(declarations, parent));
  const values = cascade(declarations, variables, style.doubts);
  style.font = fontOf(values, parent, style.doubts);
  for (const longhand in values) {
    const value = values[longhand];
    if (value !== undefined) values[longhand] = computed(longhand, value, style, parent);
  }
  style.values = values;
  for (const longhand in style.doubts) noteDoubt(style, longhand, style.doubts[longhand] ?? '');
  applyValues(style, values);
  if (values.direction === 'rtl') style.doubt ??= 'direction: rtl';
  style.hasMotion = Boolean(
    values['transition-duration'] ?? values['transition-delay'] ?? values['animation-name'],
  );
  return style;
}

/** Most elements look like others, and share a style with them. @param {TreeNode} element @param {Style} parent */
export function resolveStyle(element, parent) {
  const sheets = styleSheets();
  const rules = rulesFor(element);
  let key = `${parent.inheritedKey}|${parent.inheritsAnimation}|${namesOf(element)}|${element.attributes.style}`;
  for (const rule of rules) key += `|${rule.number}`;
  const shared = sheets.sharedStyles[key];
  if (shared) return shared;

  const style = createStyle(declarationsFor(element, rules), parent);
  if (++sheets.sharedCount > MOST_SHARED_STYLES) sheets.forgetSharedStyles();
  if (!style.isHeir) sheets.sharedStyles[key] = style;
  return style;
}

/** What a keyframe's declarations mean for an element of that style. @param {Declaration[]} declarations @param {Style} style */
export function computeValues(declarations, style) {
  const values = cascade(declarations, style.inherited, Object.create(null));
  for (const longhand in values) {
    const value = values[longhand];
    if (value !== undefined && isRelative(value)) values[longhand] = absolute(value, scalesOf(style.font));
  }
  return values;
}

/** With what its animations set. @param {Style} base @param {Values} values @returns {Style} */
export function withAnimatedValues(base, values) {
  /** @type {Style} */
  const style = Object.create(base);
  style.values = Object.assign(Object.create(base.values), values);
  const size = Number.parseFloat(values['font-size'] ?? '');
  if (size >= 0) style.font = { ...base.font, size, nominalSize: size, isAbsolute: true };
  applyValues(style, values);
  if (style.inherited !== base.inherited) style.inheritsAnimation = true;
  return style;
}
