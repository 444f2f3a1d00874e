// The DOM of a page. It loads at its first use: see window/lazy-dom.js.

import shapes from 'real:window/more';
import { connect, runtime as webRuntime } from '../../common/js/web-idl.js';
import { installClassList } from './dom/interfaces/class-list.js';
import { installCollections } from './dom/interfaces/collections.js';
import { installDataset } from './dom/interfaces/dataset.js';
import { installDocument } from './dom/interfaces/document.js';
import { beginDocument, parseToNextScript } from './dom/tree/document-parser.js';
import { installElement } from './dom/interfaces/element.js';
import { installFormData } from './dom/interfaces/form-data.js';
import { installFormElements } from './dom/interfaces/form-elements.js';
import { installHtmlElement } from './dom/interfaces/html-element.js';
import { installMutationObserver } from './dom/tree/mutation-observer.js';
import { installNodes } from './dom/interfaces/node.js';
import { installOtherElements } from './dom/interfaces/other-elements.js';
import { describePage } from './dom/style/painting.js';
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
 * @property {() => void} describePage
 * @property {(selector: string, key: string, time: number) => void} handleInput
 * @property {(fragment: string) => void} scrollToFragment
 * @property {(selector: string) => EventTarget[]} findAll
 */

/** @returns {Dom} */
function openDocument() {
  beginDocument();

  const document = wrap(documentNode);
  addGlobal('document', document);
  return {
    document,
    globalNamed,
    parseToNextScript,
    describePage,
    handleInput,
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
  installFormData();
  installValidityState();
  installNodes();
  installElement();
  installHtmlElement();
  installFormElements();
  installOtherElements();
  installDocument();
  // Every page has these. The other interfaces are made when they are first needed.
  for (const name of ['Document', 'HTMLElement', 'HTMLBodyElement', 'Text']) globalNamed(name);
  return openDocument;
}
