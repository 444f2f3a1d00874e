// The window's size and how far it has scrolled.

import { defineAccessor, runtime } from '../../../common/js/web-idl.js';
import { dom, isDomLoaded } from './lazy-dom.js';

/** In CSS pixels, until an input resizes it. */
export const viewport = { width: 400, height: 300 };

/** @param {'scrollX' | 'scrollY'} axis */
const scrollOffset = (axis) => () => (isDomLoaded() ? dom().scrollOffsetOf(axis) : 0);

export function installViewport() {
  const { global } = runtime;
  const readers = {
    innerWidth: () => viewport.width,
    innerHeight: () => viewport.height,
    devicePixelRatio: () => 1,
    scrollX: scrollOffset('scrollX'),
    scrollY: scrollOffset('scrollY'),
    pageXOffset: scrollOffset('scrollX'),
    pageYOffset: scrollOffset('scrollY'),
  };
  for (const [name, read] of Object.entries(readers))
    defineAccessor(global, name, read, (value) => runtime.define(global, name, value));
  runtime.defineApis(global, '', {
    scroll: (/** @type {unknown[]} */ ...args) => dom().scrollAsAsked(args, false),
    scrollTo: (/** @type {unknown[]} */ ...args) => dom().scrollAsAsked(args, false),
    scrollBy: (/** @type {unknown[]} */ ...args) => dom().scrollAsAsked(args, true),
  });
}
