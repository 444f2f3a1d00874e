// https://xhr.spec.whatwg.org/#interface-formdata, for text fields.

import {
  constructionFailure,
  createInterface,
  declareSlots,
  includePairIteration,
  runtime,
} from '../../../../common/js/web-idl.js';
import {
  controlsOf,
  isButton,
  isCheckable,
  isChecked,
  isDisabled,
  selectedOptions,
  valueOf,
} from '../input/controls.js';
import { findNode } from '../tree/tree.js';
import { addGlobal } from './wrappers.js';

/** @import { TreeNode } from '../tree/tree.js' */
/** @import { HiddenSlots } from '../../../../common/js/types' */
/** @typedef {[name: string, value: string]} Entry */

/** @type {HiddenSlots<{entries: Entry[]}>} */
const formDataSlots = declareSlots('FormData');

/** @param {TreeNode} control @returns {Entry[]} */
function entriesFrom(control) {
  const { name } = control.attributes;
  if (!name || isDisabled(control) || (isCheckable(control) && !isChecked(control))) return [];
  return (control.tag === 'select' ? selectedOptions(control) : [control]).map((each) => [
    name,
    valueOf(each),
  ]);
}

/** @param {unknown} data */
const entriesOf = (data) => formDataSlots.of(data).entries;

/** @param {unknown} data @param {unknown} name */
const entriesNamed = (data, name) => entriesOf(data).filter((entry) => entry[0] === String(name));

class FormData {
  /** @param {unknown} [form] @param {unknown} [submitter] */
  constructor(form, submitter) {
    const node = findNode(form);
    if (form !== undefined && node?.tag !== 'form') {
      throw new TypeError(constructionFailure('FormData', "parameter 1 is not of type 'HTMLFormElement'."));
    }
    const sent = node
      ? controlsOf(node).filter((each) => !isButton(each) || each === findNode(submitter))
      : [];
    formDataSlots.set(this, { entries: sent.flatMap(entriesFrom) });
  }

  /** @param {unknown} name @param {unknown} value */
  append(name, value) {
    if (value instanceof runtime.global.Blob) runtime.refuse('A file in FormData');
    entriesOf(this).push([String(name), String(value)]);
  }

  /** @param {unknown} name @param {unknown} value */
  set(name, value) {
    const [first, ...others] = entriesNamed(this, name);
    if (first) first[1] = String(value);
    else entriesOf(this).push([String(name), String(value)]);
    formDataSlots.of(this).entries = entriesOf(this).filter((entry) => !others.includes(entry));
  }

  /** @param {unknown} name */
  delete(name) {
    formDataSlots.of(this).entries = entriesOf(this).filter((entry) => entry[0] !== String(name));
  }

  /** @param {unknown} name */
  get(name) {
    return entriesNamed(this, name)[0]?.[1] ?? null;
  }

  /** @param {unknown} name */
  getAll(name) {
    return entriesNamed(this, name).map((entry) => entry[1]);
  }

  /** @param {unknown} name */
  has(name) {
    return entriesNamed(this, name).length > 0;
  }
}

export function installFormData() {
  includePairIteration(FormData.prototype, entriesOf);
  addGlobal('FormData', createInterface('FormData', FormData, { prefix: 'formData.' }));
}
