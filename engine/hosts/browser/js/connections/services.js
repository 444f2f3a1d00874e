import given from 'given:services';

/** The window's own, which this bundle must share and not copy. */
export const services = /** @type {import('../window/apis/connections.js').ConnectionServices} */ (given);
