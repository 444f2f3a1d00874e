// https://html.spec.whatwg.org/multipage/nav-history-apis.html#the-window-object

import { currentEvent } from '../../../common/js/dispatch.js';
import { defineHandlers } from '../../../common/js/event-target.js';
import { defineTargetKind } from '../../../common/js/listeners.js';
import { defineAccessor, runtime, words } from '../../../common/js/web-idl.js';
import { PAGE_EVENTS, pageTargetKind } from './ui-events.js';
import { installViewport } from './viewport.js';

const WINDOW_EVENTS = 'pageshow hashchange popstate';

/** The global object inherits the elements with an id from this. */
export const namedElements = {};

/** Whatever is assigned becomes a string, which surprises `var name = 1`. @param {string} key */
function defineTextProperty(key) {
  let text = '';
  defineAccessor(
    runtime.global,
    key,
    () => text,
    (value) => {
      text = String(value);
    },
  );
}

/** @param {import('../../../common/js/types').EventTarget} prototype Window's. */
export function installWindow(prototype) {
  const { global } = runtime;
  Object.setPrototypeOf(namedElements, Object.getPrototypeOf(prototype));
  Object.setPrototypeOf(prototype, namedElements);
  defineTargetKind(prototype, { ...pageTargetKind, label: () => 'window' });
  defineHandlers(prototype, [...PAGE_EVENTS, ...words(WINDOW_EVENTS)]);
  runtime.describeAs(prototype, () => 'Window');

  for (const key of ['window', 'top', 'parent', 'frames']) runtime.define(global, key, global);
  installViewport();
  runtime.define(global, 'length', 0);
  runtime.define(global, 'closed', false);
  defineTextProperty('name');
  defineTextProperty('status');
  defineAccessor(global, 'event', currentEvent, (value) => runtime.define(global, 'event', value));
}
