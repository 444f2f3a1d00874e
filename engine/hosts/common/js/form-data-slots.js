// The state of a FormData. It stands apart from the class, so that a body can be made of one without the DOM.

import { declareSlots } from './web-idl.js';

/** @import { HiddenSlots } from './types' */

/** @typedef {[name: string, value: string | object]} FormEntry A value that is no text is a File. */

/** @type {HiddenSlots<{entries: FormEntry[]}>} */
export const formDataSlots = declareSlots('FormData');
