// The user leaves for another tab, and comes back. https://html.spec.whatwg.org/multipage/interaction.html#page-visibility

import { runtime } from '../../../../common/js/web-idl.js';
import { natives } from '../../natives.js';
import { wrap } from '../interfaces/wrappers.js';
import { documentNode } from '../tree/tree.js';
import { services } from '../window-services.js';
import { commitTyping, fireFocusEvents, focusedElement } from './focus.js';

export const tab = { isHidden: false, hasFocus: true };

/** The focused element hears of it too, but stays the active one. @param {boolean} hasFocus */
function setWindowFocus(hasFocus) {
  tab.hasFocus = hasFocus;
  if (hasFocus) services.fire(runtime.global, 'focus');
  else commitTyping();
  const element = focusedElement();
  if (element) fireFocusEvents(element, hasFocus, null);
  if (!hasFocus) services.fire(runtime.global, 'blur');
}

/** @param {boolean} isHidden */
export function setTabHidden(isHidden) {
  if (isHidden === tab.isHidden) return;
  if (isHidden) setWindowFocus(false);
  tab.isHidden = isHidden;
  natives().setHidden(isHidden);
  services.fire(wrap(documentNode), 'visibilitychange', { bubbles: true });
  if (!isHidden) setWindowFocus(true);
}
