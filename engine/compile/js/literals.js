// Literals as the compiler reads them: JSON cannot hold all their values.

/** @import { Literal, PortableText, TemplateElement } from './acorn-plugin' */

/**
 * JSON readers reject half of a surrogate pair, so such a string travels as its code units.
 * @param {PortableText} text
 */
export function portable(text) {
  if (typeof text !== 'string' || !/[\ud800-\udfff]/.test(text)) return text;
  return text.split('').map((unit) => unit.charCodeAt(0));
}

/** Adds what takes the place of `value` and `raw`. @param {Literal} node */
export function finishLiteral(node) {
  if (typeof node.value === 'string') node.string = portable(node.value);
  else if (node.regex) node.regex.pattern = portable(node.regex.pattern);
  else if (typeof node.value === 'number') node.number = String(node.value);
  else if (/n$/.test(`${node.raw}`)) node.bigint = `${node.raw}`.replace(/[_n]/g, '');
  else node.keyword = node.raw;
}

/** @param {TemplateElement} element */
export function finishTemplateElement(element) {
  element.value = { cooked: portable(element.value.cooked), raw: portable(element.value.raw) };
}

/**
 * `0x10n` names the key "16". The runtime can work that out, and the compiler cannot.
 * @param {{key: {bigint?: string}, computed: boolean}} member
 */
export function finishKey(member) {
  if (member.key.bigint && /^0./.test(member.key.bigint)) member.computed = true;
}
