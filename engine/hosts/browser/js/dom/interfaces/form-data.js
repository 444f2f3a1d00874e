// https://xhr.spec.whatwg.org/#interface-formdata

import { formDataSlots } from '../../../../common/js/form-data-slots.js';
import { blobSlots } from '../../../../common/js/shared/blob-slots.js';
import { createInterface, includePairIteration, runtime } from '../../../../common/js/web-idl.js';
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
/** @import { FormEntry as Entry } from '../../../../common/js/form-data-slots.js' */

/**
 * https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#create-an-entry
 * @param {unknown} name
 * @param {unknown} value
 * @param {unknown} fileName
 * @returns {Entry}
 */
function createEntry(name, value, fileName) {
  const blob = blobSlots.find(value);
  if (!blob) return [String(name), String(value)];
  if (blob.name !== undefined && fileName === undefined) return [String(name), /** @type {object} */ (value)];
  const options = { type: blob.type, lastModified: blob.lastModified };
  return [String(name), new runtime.global.File([value], String(fileName ?? 'blob'), options)];
}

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
    const sent = node
      ? controlsOf(node).filter((each) => !isButton(each) || each === findNode(submitter))
      : [];
    formDataSlots.set(this, { entries: sent.flatMap(entriesFrom) });
  }

  /** @param {unknown} name @param {unknown} value @param {unknown} [fileName] */
  append(name, value, fileName) {
    entriesOf(this).push(createEntry(name, value, fileName));
  }

  /** @param {unknown} name @param {unknown} value @param {unknown} [fileName] */
  set(name, value, fileName) {
    const [first, ...others] = entriesNamed(this, name);
    const created = createEntry(name, value, fileName);
    if (first) first[1] = created[1];
    else entriesOf(this).push(created);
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
