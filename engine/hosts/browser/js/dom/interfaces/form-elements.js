// The interfaces of a form and its controls. https://html.spec.whatwg.org/multipage/forms.html

import { defineAccessor, refuseMembers, toLong } from '../../../../common/js/web-idl.js';
import {
  checkValidity,
  controlOfLabel,
  noteNavigation,
  requestSubmit,
  resetForm,
} from '../input/activation.js';
import { createCollection } from './collections.js';
import {
  controlsOf,
  formOf,
  inputType,
  isButton,
  isCheckable,
  isChecked,
  isControl,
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
import { reflect } from './reflection.js';
import { createElement, findNode, hasAttribute, nodeArgument, textOf, viewOf } from '../tree/tree.js';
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
  const control = controlsOf(form).find(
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

/** A control's name is a property of its form: `form.email`. @param {TreeNode} control */
export function exposeOnForm(control) {
  const form = isControl(control) && formOf(control);
  if (!form) return;
  for (const name of [control.attributes.name, control.attributes.id]) {
    if (name) defineAccessor(wrap(form), name, () => namedControl(form, name));
  }
}

/** @param {NodePrototype} prototype */
function defineForm(prototype) {
  reflect(prototype, { texts: 'name method target', urls: 'action', flags: 'noValidate' });
  /** @param {TreeNode} form */
  const isFilledIn = (form) => checkValidity(controlsOf(form)).length === 0;
  defineProperties(prototype, {
    elements: (form) =>
      viewOf(form, 'elements', () =>
        createCollection(
          () => controlsOf(form),
          (name) => namedControl(form, name),
        ),
      ),
    length: (form) => controlsOf(form).length,
  });
  defineMethods(prototype, {
    submit: (form) => noteNavigation(form.attributes.action),
    requestSubmit: (form, submitter) => requestSubmit(form, findNode(submitter) ?? null),
    reset: resetForm,
    checkValidity: isFilledIn,
    reportValidity: isFilledIn,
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
function defineControl(prototype) {
  reflect(prototype, { texts: 'name', flags: 'disabled required' });
  /** @param {TreeNode} control */
  const isFilledIn = (control) => checkValidity([control]).length === 0;
  defineProperties(prototype, {
    form: (control) => wrap(formOf(control)),
    type: [typeOf, (control, type) => setAttribute(control, 'type', String(type))],
    value: [valueOf, setValue],
  });
  defineMethods(prototype, { checkValidity: isFilledIn, reportValidity: isFilledIn });
  refuseMembers(prototype, 'input.', 'validity validationMessage setCustomValidity labels');
}

/** @param {NodePrototype} prototype */
function defineField(prototype) {
  defineControl(prototype);
  reflect(prototype, {
    texts: 'placeholder autocomplete',
    flags: 'readOnly',
    numbers: { maxLength: -1, minLength: -1 },
  });
  refuseMembers(prototype, 'input.', 'select selectionStart selectionEnd setSelectionRange setRangeText');
}

/** @param {NodePrototype} prototype */
function defineInput(prototype) {
  defineField(prototype);
  reflect(prototype, { texts: 'defaultValue min max step pattern', flags: 'defaultChecked multiple' });
  defineProperties(prototype, {
    checked: [isChecked, (input, isOn) => setChecked(input, Boolean(isOn))],
    valueAsNumber: [(input) => Number.parseFloat(valueOf(input)), setValue],
  });
  refuseMembers(prototype, 'input.', 'files indeterminate stepUp stepDown valueAsDate showPicker');
}

/** @param {NodePrototype} prototype */
function defineSelect(prototype) {
  defineControl(prototype);
  reflect(prototype, { flags: 'multiple' });
  defineProperties(prototype, {
    options: (select) => viewOf(select, 'options', () => createCollection(() => optionsOf(select))),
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
      insert(select, nodeArgument(option, 'add'), next);
    },
    remove(select, index) {
      const node = index === undefined ? select : optionsOf(select)[toLong(index)];
      if (node) remove(node);
    },
  });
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
    Button: defineControl,
    Input: defineInput,
    TextArea(prototype) {
      defineField(prototype);
      reflect(prototype, { numbers: { rows: 2, cols: 20 } });
    },
    Select: defineSelect,
    Option: defineOption,
    Label(prototype) {
      reflect(prototype, { texts: 'htmlFor' });
      defineProperties(prototype, { control: (label) => wrap(controlOfLabel(label)) });
    },
    Output: (prototype) =>
      defineProperties(prototype, { value: [textOf, (output, text) => setText(output, String(text))] }),
    Progress: (prototype) => reflect(prototype, { numbers: { value: 0, max: 1 } }),
    FieldSet: (prototype) => reflect(prototype, { flags: 'disabled' }),
  });
  declareInterfaces({ Option: { parent: 'HTMLOptionElement', isAlias: true, construct: constructOption } });
}
