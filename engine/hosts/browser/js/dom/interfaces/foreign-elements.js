// SVG's and MathML's elements. They are in the tree and take events, but are not drawn.

import { createInterface, declareSlots } from '../../../../common/js/web-idl.js';
import { setAttribute } from '../tree/mutations.js';
import { closest, viewOf } from '../tree/tree.js';
import { includeHtmlOrForeignElement } from './html-element.js';
import { addLazyGlobal, declareInterfaces, defineProperties, globalNamed, wrap } from './wrappers.js';

/** @import { HiddenSlots } from '../../../../common/js/types' */
/** @import { NodePrototype } from './wrappers.js' */
/** @import { TreeNode } from '../tree/tree.js' */

/** @type {HiddenSlots<{element: TreeNode}>} */
const classSlots = declareSlots('SVGAnimatedString');

/** Here it is only ever the `class` attribute. */
class SVGAnimatedString {
  get baseVal() {
    return classSlots.of(this).element.attributes.class ?? '';
  }

  set baseVal(text) {
    setAttribute(classSlots.of(this).element, 'class', String(text));
  }

  get animVal() {
    return this.baseVal;
  }
}

/** @param {TreeNode} element */
function createClassName(element) {
  globalNamed('SVGAnimatedString');
  return classSlots.create(SVGAnimatedString, { element });
}

/** @param {NodePrototype} prototype */
function defineSvgElement(prototype) {
  includeHtmlOrForeignElement(prototype);
  defineProperties(prototype, {
    className: (element) => viewOf(element, 'className', createClassName),
    ownerSVGElement: (element) => wrap(closest(element.parent, ({ tag }) => tag === 'svg')),
  });
}

export function installForeignElements() {
  addLazyGlobal('SVGAnimatedString', () =>
    createInterface('SVGAnimatedString', SVGAnimatedString, { isAbstract: true }),
  );
  declareInterfaces({
    SVGElement: { define: defineSvgElement },
    MathMLElement: { define: includeHtmlOrForeignElement },
  });
}
