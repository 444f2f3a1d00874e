// https://html.spec.whatwg.org/multipage/interactive-elements.html#the-details-element

import { runtime } from '../../../../common/js/web-idl.js';
import { setFlag } from '../tree/mutations.js';
import { childrenOf, findElements, hasAttribute, labelOf, rootOf } from '../tree/tree.js';
import { services } from '../window-services.js';
import { wrap } from '../interfaces/wrappers.js';

/** @import { TreeNode } from '../tree/tree.js' */

/** @param {boolean} isOpen */
const stateName = (isOpen) => (isOpen ? 'open' : 'closed');

/** The details that a click on this element opens, if any. @param {TreeNode} summary */
export function detailsOf(summary) {
  const { parent } = summary;
  const isFirst =
    parent?.tag === 'details' && childrenOf(parent).find(({ tag }) => tag === 'summary') === summary;
  return isFirst ? parent : null;
}

/** Changes that come before the task runs share one event. @param {TreeNode} details @param {boolean} isOpen */
function queueToggleEvent(details, isOpen) {
  const earlier = details.pendingToggle;
  if (earlier) {
    runtime.note('browser.togglesMerge', labelOf(details));
    runtime.cancel(earlier.job);
  }
  const states = { oldState: earlier?.oldState ?? stateName(!isOpen), newState: stateName(isOpen) };
  const job = runtime.post({ kind: 'event', queue: 'dom', api: 'toggle', detail: labelOf(details) }, () => {
    details.pendingToggle = undefined;
    services.fire(wrap(details), 'toggle', states, 'ToggleEvent');
  });
  details.pendingToggle = { job, oldState: states.oldState };
}

/** Of those that share a name, only one is open. @param {TreeNode} details */
function openRivalsOf(details) {
  const { name } = details.attributes;
  if (!name || !hasAttribute(details, 'open')) return [];
  return findElements(
    rootOf(details),
    (other) =>
      other !== details &&
      other.tag === 'details' &&
      other.attributes.name === name &&
      hasAttribute(other, 'open'),
  );
}

/** One that joins a group gives way. @param {TreeNode} details */
export function closeIfGroupHasOpen(details) {
  if (openRivalsOf(details).length > 0) setFlag(details, 'open', false);
}

/** @param {TreeNode} details @param {string} name @param {string | undefined} oldValue */
export function afterDetailsChange(details, name, oldValue) {
  const isOpen = hasAttribute(details, 'open');
  if (name === 'name') closeIfGroupHasOpen(details);
  if (name !== 'open' || isOpen === (oldValue !== undefined)) return;
  queueToggleEvent(details, isOpen);
  for (const rival of openRivalsOf(details)) setFlag(rival, 'open', false);
}
