// The DOM of a page. It loads at its first use: see window/lazy-dom.js.

import shapes from 'real:window/more';
import { connect, runtime as webRuntime } from '../../common/js/web-idl.js';
import { installClassList } from './dom/interfaces/class-list.js';
import { installCollections } from './dom/interfaces/collections.js';
import { installDataset } from './dom/interfaces/dataset.js';
import { installDocument } from './dom/interfaces/document.js';
import { beginDocument, parseToNextScript } from './dom/tree/document-parser.js';
import { installElement } from './dom/interfaces/element.js';
import { installForeignElements } from './dom/interfaces/foreign-elements.js';
import { installRareParts } from './dom/interfaces/rare-parts.js';
import { installFormData } from './dom/interfaces/form-data.js';
import { installFormElements } from './dom/interfaces/form-elements.js';
import { installHtmlElement } from './dom/interfaces/html-element.js';
import { installMutationObserver } from './dom/tree/mutation-observer.js';
import { installNodes } from './dom/interfaces/node.js';
import { installOtherElements } from './dom/interfaces/other-elements.js';
import { scrollAsAsked, scrollOffsetOf } from './dom/interfaces/measurements.js';
import { installAnimations } from './dom/interfaces/animatable.js';
import { installIntersectionObserver } from './dom/frame/intersection-observer.js';
import { installMediaQueries } from './dom/frame/media-queries.js';
import { installResizeObserver } from './dom/frame/resize-observer.js';
import { FRAME_STEPS, paintAtOnce } from './dom/frame/steps.js';
import { natives } from './natives.js';
import { select, selectorArgument } from './dom/tree/selectors.js';
import { installStyle } from './dom/style/style.js';
import { documentNode } from './dom/tree/tree.js';
import { scrollToFragment } from './dom/input/fragment-target.js';
import { installValidityState } from './dom/interfaces/validity-state.js';
import { handleInput } from './dom/input/user-input.js';
import { services } from './dom/window-services.js';
import { addGlobal, globalNamed, wrap } from './dom/interfaces/wrappers.js';

/** @import { EventTarget } from '../../common/js/types' */

/**
 * @typedef {object} Dom What the window's bundle can ask of this one.
 * @property {EventTarget} document
 * @property {(name: string) => object} globalNamed
 * @property {() => import('./window/page-load.js').Script | undefined} parseToNextScript
 * @property {typeof FRAME_STEPS} frameSteps
 * @property {typeof paintAtOnce} paintAtOnce
 * @property {typeof handleInput} handleInput
 * @property {typeof scrollAsAsked} scrollAsAsked
 * @property {typeof scrollOffsetOf} scrollOffsetOf
 * @property {(fragment: string) => void} scrollToFragment
 * @property {(selector: string) => EventTarget[]} findAll
 */

/** @returns {Dom} */
function openDocument() {
  natives().openDocument();
  beginDocument();

  const document = wrap(documentNode);
  addGlobal('document', document);
  return {
    document,
    globalNamed,
    parseToNextScript,
    frameSteps: FRAME_STEPS,
    paintAtOnce,
    handleInput,
    scrollAsAsked,
    scrollOffsetOf,
    scrollToFragment,
    findAll: (text) => select(documentNode, selectorArgument(text, 'querySelectorAll', 'Document')).map(wrap),
  };
}

/** @param {import('../../common/js/web-idl.js').Runtime} runtime @param {import('./window/lazy-dom.js').WindowServices} windowServices */
export default function installDom(runtime, windowServices) {
  connect(runtime);
  webRuntime.surface.addShapes(shapes);
  Object.assign(services, windowServices);
  installCollections();
  installClassList();
  installDataset();
  installStyle();
  installMutationObserver();
  installResizeObserver();
  installIntersectionObserver();
  installMediaQueries();
  installAnimations();
  installFormData();
  installValidityState();
  installNodes();
  installElement();
  installHtmlElement();
  installFormElements();
  installOtherElements();
  installForeignElements();
  installDocument();
  installRareParts();
  // Every page has these. The other interfaces are made when they are first needed.
  for (const name of ['Document', 'HTMLElement', 'HTMLBodyElement', 'Text']) globalNamed(name);
  return openDocument;
}
