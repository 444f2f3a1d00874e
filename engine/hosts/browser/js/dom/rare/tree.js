// These parts are a bundle of their own. The DOM's bundle lends them its modules here.

/** Filled in when the bundle loads. */
export const tree = /** @type {import('../interfaces/rare-parts.js').TreeServices} */ ({});
