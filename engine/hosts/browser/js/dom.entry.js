// The DOM of a page. It loads at its first use: see window/lazy-dom.js.

import { connect } from '../../common/js/web-idl.js';
import { installClassList } from './dom/class-list.js';
import { installCollections } from './dom/collections.js';
import { installDataset } from './dom/dataset.js';
import { installDocument } from './dom/document.js';
import { beginDocument, parseToNextScript } from './dom/document-parser.js';
import { installElement } from './dom/element.js';
import { installFormData } from './dom/form-data.js';
import { installFormElements } from './dom/form-elements.js';
import { installHtmlElement } from './dom/html-element.js';
import { installMutationObserver } from './dom/mutation-observer.js';
import { installNodes } from './dom/node.js';
import { installOtherElements } from './dom/other-elements.js';
import { describePage } from './dom/painting.js';
import { select, selectorArgument } from './dom/selectors.js';
import { installStyle } from './dom/style.js';
import { documentNode } from './dom/tree.js';
import { handleInput } from './dom/user-input.js';
import { services } from './dom/window-services.js';
import { addInterface, interfaceNamed, wrap } from './dom/wrappers.js';

/** @param {import('../../common/js/web-idl.js').Runtime} runtime @param {object} windowServices */
export default function installDom(runtime, windowServices) {
  connect(runtime);
  Object.assign(services, windowServices);
  installCollections();
  installClassList();
  installDataset();
  installStyle();
  installMutationObserver();
  installFormData();
  installNodes();
  installElement();
  installHtmlElement();
  installFormElements();
  installOtherElements();
  installDocument();
  beginDocument();

  const document = wrap(documentNode);
  addInterface('document', document);
  return {
    document,
    interfaceNamed,
    parseToNextScript,
    describePage,
    handleInput,
    /** @param {string} text */
    findAll: (text) => select(documentNode, selectorArgument(text, 'querySelectorAll', 'Document')).map(wrap),
  };
}
