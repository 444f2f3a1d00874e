import host from 'given:host';

/** @param {string} name */
export const toASCII = (name) =>
  /^[ -~]*$/.test(name) ? name : (host.runtime.global.URL.parse(`http://${name}`)?.hostname ?? name);
