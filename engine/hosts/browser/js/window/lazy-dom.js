// Most programs never touch the DOM, so it is a bundle of its own that loads at its first use.

import { fire } from '../../../common/js/dispatch.js';
import { domException } from '../../../common/js/dom-exception.js';
import { createEvent } from '../../../common/js/event.js';
import { defineHandlers, EventTarget, setHandler } from '../../../common/js/event-target.js';
import { defineTargetKind, hasListener, listenersOf } from '../../../common/js/listeners.js';
import { timestampOf } from '../../../common/js/performance.js';
import { runtime } from '../../../common/js/web-idl.js';
import { DOM_GLOBALS } from '../dom/globals.js';
import { parseUrl, readFileAt } from '../../../common/js/network/server.js';
import { navigateToFragment } from './apis/location.js';
import { documentState, loadImage, runInsertedScript } from './page-load.js';
import { awaitedAnimationEvents, PAGE_EVENTS, pageTargetKind } from './ui-events.js';
import { viewport } from './viewport.js';
import { namedElements } from './window.js';

/** @typedef {import('../dom.entry.js').Dom} Dom */
/** @typedef {ReturnType<typeof servicesForDom>} WindowServices */

/** @type {Dom | undefined} */
let loaded;

const IntrinsicFunction = Function;
// biome-ignore lint/security/noGlobalEval: this is the simulated page's own eval.
const evaluate = eval;

/** The modules that have state, which the other bundle must share and not copy. */
const servicesForDom = () => ({
  EventTarget,
  IntrinsicFunction,
  PAGE_EVENTS,
  awaitedAnimationEvents,
  createEvent,
  defineHandlers,
  defineTargetKind,
  documentState,
  domException,
  evaluate,
  fire,
  hasListener,
  listenersOf,
  loadImage,
  namedElements,
  navigateToFragment,
  pageTargetKind,
  parseUrl,
  readFileAt,
  runInsertedScript,
  setHandler,
  timestampOf,
  viewport,
});

export const isDomLoaded = () => loaded !== undefined;

export const preloadDom = () => /** @type {() => Dom} */ (runtime.loadBundle('dom.js', servicesForDom()));

/** @returns {Dom} */
export function dom() {
  loaded ??= preloadDom()();
  return loaded;
}

export function installLazyDom() {
  for (const name of DOM_GLOBALS) runtime.lazyGlobal(name, () => dom().globalNamed(name));
}
