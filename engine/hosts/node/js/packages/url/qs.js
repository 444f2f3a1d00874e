import { stringify as write } from '../../modules/extras/querystring.js';

export { parse } from '../../modules/extras/querystring.js';

/** The package passes options of `qs`. @param {unknown} fields */
export const stringify = (fields) => write(fields);
