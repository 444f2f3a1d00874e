// `on…` attributes, whose code is compiled when it is first needed.
// https://html.spec.whatwg.org/multipage/webappapis.html#getting-the-current-value-of-the-event-handler

import { runtime, words } from '../../../../common/js/web-idl.js';
import { formOf, isListed } from '../input/controls.js';
import { documentNode } from './tree.js';
import { services } from '../window-services.js';
import { wrap } from '../interfaces/wrappers.js';

/** @import { TreeNode } from './tree.js' */
/** @import { SomeFunction } from '../../../../common/js/types' */

/** `<body onload>` is the window's. */
export const WINDOW_EVENTS_OF_BODY = words(
  'load error resize scroll focus blur hashchange popstate message pageshow',
);

/** @param {TreeNode} element @param {string} type */
const isForWindow = (element, type) => element.tag === 'body' && WINDOW_EVENTS_OF_BODY.includes(type);

/** Every word that could be a variable, and some that are not. @param {string} code */
function namesIn(code) {
  // Where a quote might be no string's, nothing is left out.
  const bare = /[`/]/.test(code) ? code : code.replace(/'(\\.|[^'])*'|"(\\.|[^"])*"/g, '');
  return bare.replace(/([^.])\.\s*[a-z_$][\w$]*/gi, '$1').match(/[a-z_$][\w$]*/gi) ?? [];
}

/** Outermost first. One that has none of the code's names would only add a step. @param {TreeNode} element @param {string} code */
function scopesOf(element, code) {
  const names = namesIn(code);
  const nodes = { document: documentNode, form: isListed(element) ? formOf(element) : null, element };
  /** @type {Record<string, object>} */
  const scopes = {};
  for (const [role, node] of Object.entries(nodes)) {
    const object = wrap(node);
    if (object && names.some((name) => name in object)) scopes[role] = object;
  }
  return scopes;
}

/** @param {TreeNode} element @param {string} type @param {string} code @returns {unknown} */
function compile(element, type, code) {
  const { evaluate, IntrinsicFunction } = services;
  const isWindows = isForWindow(element, type);
  const parameters = isWindows && type === 'error' ? 'event, source, lineno, colno, error' : 'event';
  const handler = `function on${type}(${parameters}) {\n${code}\n}`;
  const scopes = isWindows ? {} : scopesOf(element, code);
  const heads = Object.keys(scopes).map((role) => `with (this.${role}) `);
  try {
    IntrinsicFunction(code); // Alone first, so that it cannot close the function around it.
    if (heads.length === 0) return evaluate(`(${handler})`);
    runtime.note('browser.handlerScope', `on${type}`);
    /** @type {SomeFunction} */
    const enterScopes = evaluate(`(function () { ${heads.join('')}return ${handler} })`);
    return runtime.apply(enterScopes, scopes, []);
  } catch (error) {
    runtime.hooks.uncaught(error);
    return null;
  }
}

/** These came late to the DOM, and must not hide a page's own functions. @param {object} prototype @param {string} names */
export function hideFromHandlers(prototype, names) {
  const value = Object.create(null);
  for (const name of words(names)) value[name] = true;
  Object.defineProperty(prototype, Symbol.unscopables, { value, configurable: true });
}

/** Does nothing unless the attribute is a handler's. @param {TreeNode} element @param {string} name */
export function updateHandler(element, name) {
  const type = name.slice(2);
  const isWindows = isForWindow(element, type);
  if (!isWindows && !(name in Object.getPrototypeOf(wrap(element)))) return;
  const text = element.attributes[name];
  const attribute = text === undefined ? undefined : { text, compile: () => compile(element, type, text) };
  services.setHandler(isWindows ? runtime.global : wrap(element), type, null, attribute);
}
