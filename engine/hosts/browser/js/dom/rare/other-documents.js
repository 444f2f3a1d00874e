// Documents beside the page. They have no window, so nothing in them is shown, loaded or run.
// https://dom.spec.whatwg.org/#interface-domimplementation

import { createInterface, declareSlots, runtime } from '../../../../common/js/web-idl.js';
import { tree } from './tree.js';

/** @import { HiddenSlots } from '../../../../common/js/types' */

const DOCUMENT = 9;

/** @type {HiddenSlots<object>} */
const implementationSlots = declareSlots('DOMImplementation');
/** @type {HiddenSlots<object>} */
const parserSlots = declareSlots('DOMParser');

function createDocument() {
  const document = tree.createNode(DOCUMENT);
  document.owner = document;
  const [html, head, body] = ['html', 'head', 'body'].map((tag) => tree.createElement(tag));
  tree.insert(document, html);
  tree.insert(html, head);
  tree.insert(html, body);
  return { document, html, head, body };
}

/** @param {string} markup */
function parseDocument(markup) {
  const { document, html, head, body } = createDocument();
  document.url = runtime.global.location.href;
  let open = [head];
  for (const token of tree.tokenize(markup)) {
    const isInHead = open.length === 1 && open[0] === head;
    if (isInHead && tree.startsBody(token)) open = [body];
    else if (isInHead && token.kind === 'text') continue;
    if (!tree.isSectionTag(token)) tree.build(open, token, open[0]);
    else if (token.text !== 'head') tree.copyAttributes(token.text === 'body' ? body : html, token);
  }
  return document;
}

class DOMImplementation {
  /** @param {unknown} [text] */
  createHTMLDocument(text) {
    const { document, head } = createDocument();
    if (text !== undefined) {
      const title = tree.createElement('title');
      tree.insert(title, tree.createText(String(text)));
      tree.insert(head, title);
    }
    return tree.wrap(document);
  }

  hasFeature() {
    return true;
  }
}

class DOMParser {
  constructor() {
    parserSlots.set(this, {});
  }

  /** @param {string} markup @param {string} type */
  parseFromString(markup, type) {
    if (type !== 'text/html') runtime.refuse(`Parsing ${type}`, 'Only text/html is simulated.');
    return tree.wrap(parseDocument(String(markup)));
  }
}

export const createImplementation = () => implementationSlots.create(DOMImplementation, {});

/** @returns {Record<string, object>} */
export const createInterfaces = () => ({
  DOMImplementation: createInterface('DOMImplementation', DOMImplementation, {
    prefix: 'implementation.',
    isAbstract: true,
  }),
  DOMParser: createInterface('DOMParser', DOMParser, { prefix: 'parser.' }),
});
