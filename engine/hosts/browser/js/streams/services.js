/** The modules of the global scope that have state, which this bundle must share and not copy. */
export const services = /** @type {import('../scope/streams.js').StreamServices} */ ({});
