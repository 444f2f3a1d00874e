// Events and aborting, for every host. Its realm needs eventNatives() from natives/natives.h.

import { installAbort } from './abort.js';
import { installDomException } from './dom-exception.js';
import { installEvent } from './event.js';
import { installEventTarget } from './event-target.js';
import { installListeners } from './listeners.js';
import { connect } from './web-idl.js';

/**
 * Defines DOMException, Event, CustomEvent, EventTarget, AbortSignal and AbortController.
 * @param {import('./web-idl.js').Runtime} runtime
 * @param {import('./api-dialect').ApiDialect} apiDialect
 * @param {import('./abort.js').SetTimer} setAbortTimer
 */
export function installEvents(runtime, apiDialect, setAbortTimer) {
  connect(Object.assign(runtime, { apiDialect }));
  installDomException();
  installListeners();
  installEvent();
  installEventTarget();
  installAbort(setAbortTimer);
}
