// The global object of a page.

import { listensForInput } from '../../common/js/listeners.js';
import { installGlobalScope } from './global-scope.js';
import { installThreads } from './threads/index.js';
import { installAnimationFrames } from './window/animation-frames.js';
import { installDialogs } from './window/dialogs.js';
import { installIdleCallbacks } from './window/idle-callbacks.js';
import { dom, installLazyDom } from './window/lazy-dom.js';
import { installLocation } from './window/location.js';
import { installLoupe } from './window/loupe.js';
import { loadPage } from './window/page-load.js';
import { installStorage } from './window/storage.js';
import { installUiEvents } from './window/ui-events.js';
import { installWindow } from './window/window.js';

/** @param {import('../../common/js/web-idl.js').Internals} internals @returns What browser.cpp calls. */
export default function installBrowser(internals) {
  installWindow(installGlobalScope(internals, 'Window'));
  installAnimationFrames();
  installIdleCallbacks();
  installDialogs();
  installLocation();
  installStorage();
  installUiEvents();
  installLazyDom();
  installLoupe();

  return {
    ...installThreads(),
    start: loadPage,
    listensForInput,
    describePage: () => dom().describePage(),
    /** @param {string} selector @param {string} key Empty for a click. @param {number} time */
    handleInput: (selector, key, time) => dom().handleInput(selector, key, time),
  };
}
