// The interfaces of a form and its controls. https://html.spec.whatwg.org/multipage/forms.html

import { defineAccessor, failure, runtime, toLong } from '../../../../common/js/web-idl.js';
import {
  checkValidity,
  controlOfLabel,
  noteNavigation,
  reportValidity,
  requestSubmit,
  resetForm,
} from '../input/activation.js';
import { createCollection, createLiveNodeList, createOptionsCollection } from './collections.js';
import {
  controlsOf,
  elementsOf,
  formOf,
  inputType,
  isButton,
  isCheckable,
  isChecked,
  isListed,
  optionsOf,
  optionText,
  radioGroupOf,
  selectedOptions,
  selectOf,
  selectOnly,
  setChecked,
  setFieldValue,
  valueOf,
} from '../input/controls.js';
import { insert, remove, setAttribute, setText } from '../tree/mutations.js';
import { isNumericType, limitsOf, stepped, toNumber } from '../input/numeric-values.js';
import { reflect, resolveUrl } from './reflection.js';
import { includeValidation } from './validity-state.js';
import { services } from '../window-services.js';
import {
  createElement,
  findElements,
  findNode,
  hasAttribute,
  nodeOf,
  rootOf,
  textOf,
  viewOf,
} from '../tree/tree.js';
import {
  declareHtmlInterfaces,
  declareInterfaces,
  defineMethods,
  defineProperties,
  wrap,
} from './wrappers.js';

/** @import { NodePrototype } from './wrappers.js' */
/** @import { TreeNode } from '../tree/tree.js' */

/** @param {TreeNode} form @param {string} name */
function namedControl(form, name) {
  const control = elementsOf(form).find(
    ({ attributes }) => attributes.name === name || attributes.id === name,
  );
  const group = control ? radioGroupOf(control) : [];
  if (group.length < 2) return wrap(control) ?? undefined;
  // A RadioNodeList, whose value is that of the button that is checked.
  const list = group.map(wrap);
  defineAccessor(
    list,
    'value',
    () => group.filter(isChecked).map(valueOf)[0] ?? '',
    (value) => {
      for (const radio of group.filter((each) => valueOf(each) === String(value))) setChecked(radio, true);
    },
  );
  return list;
}

/** A control's name is a property of its form: `form.email`. @param {TreeNode} node Either of the two. */
export function exposeOnForm(node) {
  if (node.tag === 'form') elementsOf(node).forEach(exposeOnForm);
  const form = isListed(node) && formOf(node);
  if (!form) return;
  for (const name of [node.attributes.name, node.attributes.id]) {
    if (name) defineAccessor(wrap(form), name, () => namedControl(form, name));
  }
}

/** @param {TreeNode} holder A form or a fieldset. */
const listElements = (holder) =>
  viewOf(holder, 'elements', () =>
    createCollection(
      () => elementsOf(holder),
      (name) => namedControl(holder, name),
    ),
  );

/** @param {TreeNode} form @param {unknown} value */
function submitterArgument(form, value) {
  const button = findNode(value);
  if (!button) return null;
  /** @param {string} problem */
  const complaint = (problem) =>
    failure('requestSubmit', 'HTMLFormElement', `The specified element is not ${problem}.`);
  if (inputType(button) !== 'submit') throw new TypeError(complaint('a submit button'));
  if (formOf(button) !== form)
    throw services.domException('NotFoundError', complaint('owned by this form element'));
  return button;
}

/** @param {NodePrototype} prototype */
function defineForm(prototype) {
  reflect(prototype, {
    texts: 'name target acceptCharset',
    flags: 'noValidate',
    keywords: {
      method: ['get', 'post', 'dialog'],
      autocomplete: ['on', 'off'],
      enctype: ['application/x-www-form-urlencoded', 'multipart/form-data', 'text/plain'],
    },
  });
  defineProperties(prototype, {
    action: [
      ({ attributes: { action } }) =>
        action ? (resolveUrl(action)?.href ?? action) : runtime.global.location.href,
      (form, url) => setAttribute(form, 'action', String(url)),
    ],
    elements: listElements,
    length: (form) => elementsOf(form).length,
  });
  defineMethods(prototype, {
    submit: (form) => noteNavigation(form.attributes.action),
    requestSubmit: (form, submitter) => requestSubmit(form, submitterArgument(form, submitter)),
    reset: resetForm,
    checkValidity: (form) => checkValidity(controlsOf(form)).invalid.length === 0,
    reportValidity: (form) => reportValidity(controlsOf(form)) === undefined,
  });
}

/** @param {TreeNode} control @param {unknown} value */
function setValue(control, value) {
  const text = value === null ? '' : String(value);
  if (control.tag === 'select')
    selectOnly(
      control,
      optionsOf(control).find((option) => valueOf(option) === text),
    );
  else if (isButton(control) || isCheckable(control) || inputType(control) === 'hidden')
    setAttribute(control, 'value', text);
  else setFieldValue(control, text);
}

/** @param {TreeNode} control */
function typeOf(control) {
  if (control.tag === 'select') return hasAttribute(control, 'multiple') ? 'select-multiple' : 'select-one';
  return inputType(control) || control.tag;
}

/** @param {NodePrototype} prototype */
function defineListed(prototype) {
  reflect(prototype, { texts: 'name' });
  defineProperties(prototype, { form: (element) => wrap(formOf(element)) });
  includeValidation(prototype);
}

/** @param {TreeNode} control */
const labelsOf = (control) =>
  findElements(rootOf(control), (node) => node.tag === 'label' && controlOfLabel(node) === control);

/** @param {NodePrototype} prototype */
function defineControl(prototype) {
  defineListed(prototype);
  reflect(prototype, { flags: 'disabled required' });
  defineProperties(prototype, {
    labels: (control) =>
      inputType(control) === 'hidden' ? null : createLiveNodeList(() => labelsOf(control)),
    type: [typeOf, (control, type) => setAttribute(control, 'type', String(type))],
    value: [valueOf, setValue],
  });
}

/** @param {NodePrototype} prototype */
function defineField(prototype) {
  defineControl(prototype);
  reflect(prototype, {
    texts: 'placeholder autocomplete',
    flags: 'readOnly',
    numbers: { maxLength: -1, minLength: -1 },
  });
}

/** @param {TreeNode} input @param {string} member @param {string} complaint For an input that holds no number. */
function requireNumberInput(input, member, complaint) {
  const type = inputType(input);
  if (!isNumericType(type)) throw services.domException('InvalidStateError', complaint);
  if (type !== 'number' && type !== 'range') runtime.refuse(`${member} of a ${type} input`, 'Set its value.');
}

/** @param {TreeNode} input @param {string} method @param {number} count */
function stepBy(input, method, count) {
  /** @param {string} problem */
  const complaint = (problem) => failure(method, 'HTMLInputElement', `This form element ${problem}.`);
  requireNumberInput(input, `${method}()`, complaint('is not steppable'));
  const limits = limitsOf(input, inputType(input));
  if (limits.step === 0)
    throw services.domException('InvalidStateError', complaint('does not have an allowed value step'));
  setFieldValue(input, stepped(limits, valueOf(input), count));
}

/** @param {TreeNode} input @param {unknown} value */
function setNumber(input, value) {
  const blame = "Failed to set the 'valueAsNumber' property on 'HTMLInputElement'";
  requireNumberInput(
    input,
    'Setting valueAsNumber',
    `${blame}: This input element does not support Number values.`,
  );
  setFieldValue(input, String(Number(value)));
}

/** @param {NodePrototype} prototype */
function defineInput(prototype) {
  defineField(prototype);
  reflect(prototype, {
    texts: 'defaultValue min max step pattern accept alt',
    flags: 'defaultChecked multiple formNoValidate',
    numbers: { size: 20 },
  });
  defineMethods(prototype, {
    stepUp: (input, count = 1) => stepBy(input, 'stepUp', toLong(count)),
    stepDown: (input, count = 1) => stepBy(input, 'stepDown', -toLong(count)),
  });
  defineProperties(prototype, {
    checked: [
      (input) => input.isOn ?? hasAttribute(input, 'checked'),
      (input, isOn) => setChecked(input, Boolean(isOn)),
    ],
    valueAsNumber: [(input) => toNumber(inputType(input), valueOf(input)), setNumber],
  });
}

/** @param {NodePrototype} prototype */
function defineSelect(prototype) {
  defineControl(prototype);
  reflect(prototype, { texts: 'autocomplete', flags: 'multiple', numbers: { size: 0 } });
  defineProperties(prototype, {
    options: (select) => viewOf(select, 'options', () => createOptionsCollection(() => optionsOf(select))),
    selectedOptions: (select) => createCollection(() => selectedOptions(select)),
    length: (select) => optionsOf(select).length,
    selectedIndex: [
      (select) => optionsOf(select).indexOf(selectedOptions(select)[0]),
      (select, index) => selectOnly(select, optionsOf(select)[toLong(index)]),
    ],
  });
  defineMethods(prototype, {
    add(select, option, before) {
      const next =
        before === undefined || before === null
          ? null
          : (findNode(before) ?? optionsOf(select)[toLong(before)]);
      insert(select, nodeOf(option), next);
    },
    remove(select, index) {
      const node = index === undefined ? select : optionsOf(select)[toLong(index)];
      if (node) remove(node);
    },
  });
}

/** @param {NodePrototype} prototype */
function defineProgress(prototype) {
  /** @param {TreeNode} bar @param {string} name */
  const positive = (bar, name) => Math.max(0, Number.parseFloat(bar.attributes[name] ?? '') || 0);
  /** @param {TreeNode} bar */
  const maxOf = (bar) => positive(bar, 'max') || 1;
  defineProperties(prototype, {
    max: [maxOf, (bar, max) => Number(max) > 0 && setAttribute(bar, 'max', String(max))],
    value: [
      (bar) => Math.min(positive(bar, 'value'), maxOf(bar)),
      (bar, value) => setAttribute(bar, 'value', String(Math.max(0, Number(value)))),
    ],
  });
}

/** https://html.spec.whatwg.org/multipage/form-elements.html#the-meter-element @param {NodePrototype} prototype */
function defineMeter(prototype) {
  /** @param {TreeNode} meter @param {string} name @param {number} byDefault */
  function within(meter, name, byDefault, least = -Infinity, most = Infinity) {
    const number = Number.parseFloat(meter.attributes[name] ?? '');
    return Math.min(Math.max(Number.isNaN(number) ? byDefault : number, least), most);
  }
  /** @param {TreeNode} meter @returns {Record<string, number>} */
  function readingsOf(meter) {
    const min = within(meter, 'min', 0);
    const max = within(meter, 'max', 1, min);
    const low = within(meter, 'low', min, min, max);
    const high = within(meter, 'high', max, low, max);
    const optimum = within(meter, 'optimum', (min + max) / 2, min, max);
    return { min, max, low, high, optimum, value: within(meter, 'value', 0, min, max) };
  }
  for (const name of ['value', 'min', 'max', 'low', 'high', 'optimum']) {
    defineProperties(prototype, {
      [name]: [
        (meter) => readingsOf(meter)[name],
        (meter, number) => setAttribute(meter, name, String(number)),
      ],
    });
  }
}

/** @param {TreeNode} option @param {unknown} isOn */
function setSelected(option, isOn) {
  const select = selectOf(option);
  if (select && isOn && !hasAttribute(select, 'multiple')) selectOnly(select, option);
  else setChecked(option, Boolean(isOn));
}

/** @param {NodePrototype} prototype */
function defineOption(prototype) {
  reflect(prototype, { flags: 'disabled defaultSelected' });
  defineProperties(prototype, {
    value: [valueOf, (option, value) => setAttribute(option, 'value', String(value))],
    text: [optionText, (option, text) => setText(option, String(text))],
    label: [
      (option) => option.attributes.label ?? optionText(option),
      (option, text) => setAttribute(option, 'label', String(text)),
    ],
    selected: [isChecked, setSelected],
    index: (option) => Math.max(0, optionsOf(selectOf(option) ?? option).indexOf(option)),
  });
}

/** @param {unknown} [text] @param {unknown} [value] @param {unknown} [isDefault] @param {unknown} [isSelected] */
function constructOption(text = '', value, isDefault, isSelected) {
  const option = createElement('option');
  setText(option, String(text));
  if (value !== undefined) setAttribute(option, 'value', String(value));
  if (isDefault) setAttribute(option, 'selected', '');
  if (isSelected) option.isOn = true;
  return option;
}

export function installFormElements() {
  declareHtmlInterfaces({
    Form: defineForm,
    Button(prototype) {
      defineControl(prototype);
      reflect(prototype, { flags: 'formNoValidate' });
    },
    Input: defineInput,
    TextArea(prototype) {
      defineField(prototype);
      reflect(prototype, { texts: 'wrap', numbers: { rows: 2, cols: 20 } });
      defineProperties(prototype, {
        defaultValue: [textOf, (area, text) => setText(area, String(text))],
        textLength: (area) => valueOf(area).length,
      });
    },
    Select: defineSelect,
    Option: defineOption,
    Label(prototype) {
      reflect(prototype, { texts: 'htmlFor' });
      defineProperties(prototype, {
        control: (label) => wrap(controlOfLabel(label)),
        form(label) {
          const control = controlOfLabel(label);
          return wrap(control && formOf(control));
        },
      });
    },
    Output(prototype) {
      defineListed(prototype);
      defineProperties(prototype, { value: [textOf, (output, text) => setText(output, String(text))] });
    },
    Meter: defineMeter,
    Progress: defineProgress,
    FieldSet(prototype) {
      defineListed(prototype);
      reflect(prototype, { flags: 'disabled' });
      defineProperties(prototype, { elements: listElements });
    },
  });
  declareInterfaces({ Option: { aliasOf: 'HTMLOptionElement', construct: constructOption } });
}
