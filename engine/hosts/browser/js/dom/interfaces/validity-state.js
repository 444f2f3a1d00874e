// https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#the-constraint-validation-api

import { createInterface, declareSlots, defineAccessor } from '../../../../common/js/web-idl.js';
import { checkValidity, reportValidity } from '../input/activation.js';
import { validationMessageOf } from '../input/validation-messages.js';
import { FLAWS, firstFlawOf, willValidate } from '../input/validity.js';
import { viewOf } from '../tree/tree.js';
import { addGlobal, defineMethods, defineProperties } from './wrappers.js';

/** @import { HiddenSlots } from '../../../../common/js/types' */
/** @import { TreeNode } from '../tree/tree.js' */

/** @type {HiddenSlots<{control: TreeNode}>} */
const validitySlots = declareSlots('ValidityState');

class ValidityState {
  get valid() {
    return firstFlawOf(validitySlots.of(this).control) === undefined;
  }
}

/** @param {import('./wrappers.js').NodePrototype} prototype */
export function includeValidation(prototype) {
  defineProperties(prototype, {
    willValidate,
    validity: (control) =>
      viewOf(control, 'validity', () => validitySlots.create(ValidityState, { control })),
    validationMessage: validationMessageOf,
  });
  defineMethods(prototype, {
    checkValidity: (control) => checkValidity([control]).invalid.length === 0,
    reportValidity: (control) => reportValidity([control]) === undefined,
    setCustomValidity(control, message) {
      control.customError = String(message);
    },
  });
}

export function installValidityState() {
  for (const [name, test] of Object.entries(FLAWS)) {
    defineAccessor(ValidityState.prototype, name, function () {
      return test(validitySlots.of(this).control);
    });
  }
  addGlobal('ValidityState', createInterface('ValidityState', ValidityState, { isAbstract: true }));
}
