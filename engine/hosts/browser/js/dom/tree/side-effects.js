// What an element does by itself when it enters the page, leaves it, or has an attribute changed.

import { forgetStyleSheets } from '../style/changes.js';
import { forgetStyle } from '../style/restyle.js';
import { isStyleSheet } from '../style/sheets.js';
import { syncDataset } from '../interfaces/dataset.js';
import { forgetFocus } from '../input/focus.js';
import { checkFocusAfterChange, offerAutofocus } from '../input/focus-updates.js';
import { afterDetailsChange, closeIfGroupHasOpen } from '../input/details.js';
import { updateHandler } from './handler-attributes.js';
import { exposeOnForm } from '../interfaces/form-elements.js';
import { addId, removeId } from './ids.js';
import { following, hasAttribute, textOf } from './tree.js';
import { services } from '../window-services.js';
import { wrap } from '../interfaces/wrappers.js';

/** @import { TreeNode } from './tree.js' */

const SCRIPT_TYPE = /^((text|application)\/(x-)?(java|ecma)script|module|)$/;
const BABEL_TYPE = /^text\/(babel|jsx)$/;

/** @type {TreeNode[]} They run once the whole insertion is done. */
const insertedScripts = [];
let elementsInPage = 0;

export const countElements = () => elementsInPage;

/** @param {TreeNode} root */
export function connect(root) {
  for (let /** @type {TreeNode | null} */ node = root; node; node = following(node, root)) {
    node.isConnected = true;
    if (node.tag) elementsInPage++;
    addId(node, node.attributes.id);
    exposeOnForm(node);
    if (hasAttribute(node, 'autofocus')) offerAutofocus(node);
    if (node.tag === 'script') insertedScripts.push(node);
    else if (node.tag === 'details') closeIfGroupHasOpen(node);
    else if (isStyleSheet(node)) forgetStyleSheets();
  }
}

/** @param {TreeNode} root */
export function disconnect(root) {
  for (let /** @type {TreeNode | null} */ node = root; node; node = following(node, root)) {
    node.isConnected = false;
    if (node.tag) elementsInPage--;
    if (node.style || node.box) forgetStyle(node);
    removeId(node, node.attributes.id);
    forgetFocus(node);
    if (isStyleSheet(node)) forgetStyleSheets();
  }
}

/** https://dom.spec.whatwg.org/#concept-node-adopt @param {TreeNode} root @param {TreeNode | undefined} owner */
export function adopt(root, owner) {
  for (let /** @type {TreeNode | null} */ node = root; node; node = following(node, root)) {
    node.owner = owner;
    if (node.tag === 'img' && node.attributes.src) startImage(node, node.attributes.src);
  }
}

/** @param {TreeNode} parent */
export function afterInsertion(parent) {
  if (parent.tag === 'script') insertedScripts.push(parent);
  for (const script of insertedScripts.splice(0)) startScript(script);
}

/**
 * https://html.spec.whatwg.org/multipage/scripting.html#prepare-the-script-element
 * @param {TreeNode} element
 * @returns {import('../../window/page-load.js').Script | undefined} Undefined if it holds no JavaScript.
 */
export function describeScript(element) {
  const { src, type = '' } = element.attributes;
  const kind = type.trim().toLowerCase();
  const text = textOf(element);
  if (kind === 'importmap') return { text, isImportMap: true };
  const isForBabel = BABEL_TYPE.test(kind);
  if (!isForBabel && !SCRIPT_TYPE.test(kind)) return undefined;
  if (hasAttribute(element, 'nomodule') || (!src && text === '')) return undefined;
  return {
    element: wrap(element),
    src,
    text,
    isModule: (isForBabel ? element.attributes['data-type'] : kind) === 'module',
    isForBabel,
    isDeferred: hasAttribute(element, 'defer'),
    isAsync: hasAttribute(element, 'async'),
  };
}

/** @param {TreeNode} element */
function startScript(element) {
  const script = element.isConnected && !element.hasStarted && describeScript(element);
  // Babel looks for its scripts once, in the parsed page.
  if (!script || script.isForBabel) return;
  element.hasStarted = true;
  services.runInsertedScript(script);
}

/** @param {TreeNode} image @param {string} src */
function startImage(image, src) {
  if (image.owner) return;
  image.isLoading = true;
  services.loadImage(src, (succeeded) => {
    if (image.attributes.src !== src || !image.isLoading) return;
    image.isLoading = false;
    services.fire(wrap(image), succeeded ? 'load' : 'error');
  });
}

/** @param {TreeNode} element @param {string} name @param {string | undefined} oldValue */
export function afterAttributeChange(element, name, oldValue) {
  const value = element.attributes[name];
  if (name === 'style') {
    element.inlineStyle = undefined;
  } else if (name === 'id' && element.isConnected) {
    removeId(element, oldValue);
    addId(element, value);
  } else if (name.startsWith('data-')) {
    syncDataset(element, name);
  } else if (name.startsWith('on')) {
    updateHandler(element, name);
  } else if (name === 'src' && value) {
    if (element.tag === 'img') startImage(element, value);
    if (element.tag === 'script') startScript(element);
  } else if (element.tag === 'link' && element.isConnected) {
    forgetStyleSheets();
  } else if (element.tag === 'details') {
    afterDetailsChange(element, name, oldValue);
  }
  if (!element.isConnected) return;
  if (name === 'name' || name === 'id' || name === 'form') exposeOnForm(element);
  checkFocusAfterChange(element, name);
}
