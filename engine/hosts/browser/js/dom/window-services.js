// The DOM is a bundle of its own. Modules with state live in the window's bundle, which lends them here.

/** Filled in when the DOM loads. */
export const services = /** @type {import('../window/lazy-dom.js').WindowServices} */ ({});
