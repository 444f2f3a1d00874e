// The APIs that a window, a worker and Node all have. Few programs use them, so their code is in bundles.

import { domException } from '../dom-exception.js';
import { runtime } from '../web-idl.js';

/**
 * A kind of host object that moves with a message.
 * @template [Data=unknown]
 * @typedef {object} Transferable
 * @property {string} name "MessagePort"
 * @property {(value: object) => boolean} is
 * @property {(value: object) => boolean} isDetached
 * @property {(value: object) => Data} detach Gives JSON for `receive`, which may run in another heap.
 * @property {(data: Data) => object} receive
 */

/**
 * @typedef {{
 *   'bytes.js': ReturnType<typeof import('./bytes.entry.js').default>,
 *   'clone.js': ReturnType<typeof import('./clone.entry.js').default>,
 *   'url.js': ReturnType<typeof import('./url.entry.js').default>,
 * }} Bundles
 */

/**
 * What each bundle of this folder is given.
 * @typedef {object} Shared
 * @property {typeof domException} domException
 * @property {Transferable[]} transferables
 * @property {<Name extends keyof Bundles>(bundle: Name) => Bundles[Name]} load
 */

/** @type {Shared} */
const shared = {
  domException,
  transferables: [],
  load: (bundle) => /** @type {Bundles[typeof bundle]} */ (runtime.loadBundle(bundle, shared)),
};

/** @template {keyof Bundles} Name @param {Name} bundle @param {(keyof Bundles[Name] & string)[]} names */
function defineLazyGlobals(bundle, names) {
  for (const name of names) runtime.lazyGlobal(name, () => shared.load(bundle)[name]);
}

/** @template Data @param {Transferable<Data>} kind */
export function defineTransferable(kind) {
  // A message names the kind that wrote its data, so no other kind receives it.
  shared.transferables.push(/** @type {Transferable} */ (kind));
}

/**
 * StructuredSerializeWithTransfer. Throws a DataCloneError.
 * @param {unknown} value
 * @param {unknown} transfer What the program gave: a list, `{transfer}` or undefined.
 * @param {string} blame What error messages start with: "Failed to execute 'postMessage' on 'Worker': ".
 * @returns {string} Well-formed text, so that it can cross from heap to heap.
 */
export function serialize(value, transfer, blame) {
  return shared.load('clone.js').serialize(value, transfer, blame);
}

/**
 * @param {string} text
 * @returns {{value: unknown, ports: object[]}} `ports` are the transferred host objects, in their order.
 */
export function deserialize(text) {
  return shared.load('clone.js').deserialize(text);
}

/** See RealmOptions::preloads. @param {string} name */
export function preload(name) {
  if (name === 'workers') {
    shared.load('clone.js');
    shared.load('url.js');
  }
  if (name === 'sharedMemory') runtime.library.sharedMemory();
}

/** Call it after installEvents(). */
export function installSharedApis() {
  defineLazyGlobals('url.js', ['URL', 'URLSearchParams']);
  defineLazyGlobals('bytes.js', ['Blob', 'File', 'TextEncoder', 'TextDecoder', 'atob', 'btoa', 'crypto']);

  /** @param {unknown} value @param {unknown} options */
  function structuredClone(value, options) {
    return deserialize(serialize(value, options, runtime.apiDialect.cloneBlame)).value;
  }
  runtime.defineApis(runtime.global, '', { structuredClone });
}
