// The parts of the DOM that few programs use. It loads at its first use: see dom/interfaces/rare-parts.js.

import shapes from 'real:window/more';
import { connect, runtime as webRuntime } from '../../common/js/web-idl.js';
import { findAttribute, setAttributeIn } from './dom/rare/attribute-namespaces.js';
import { areEqual, positionOf } from './dom/rare/comparisons.js';
import { createImplementation, createInterfaces } from './dom/rare/other-documents.js';
import { tree } from './dom/rare/tree.js';

/** @param {import('../../common/js/web-idl.js').Runtime} runtime @param {import('./dom/interfaces/rare-parts.js').TreeServices} services */
export default function installRareParts(runtime, services) {
  connect(runtime);
  webRuntime.surface.addShapes(shapes);
  Object.assign(tree, services);
  const interfaces = createInterfaces();
  return {
    areEqual,
    positionOf,
    findAttribute,
    setAttributeIn,
    createImplementation,
    globalNamed: (/** @type {string} */ name) => interfaces[name],
  };
}
