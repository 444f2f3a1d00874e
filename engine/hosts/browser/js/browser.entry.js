// The global object of a page.

import recording from 'real:window';
import { listensForInput } from '../../common/js/listeners.js';
import { preload } from '../../common/js/shared/index.js';
import { conformGlobals, installSurface } from '../../common/js/surface/index.js';
import { installGlobalScope } from './scope/global-scope.js';
import { installThreads } from './scope/threads.js';
import installers from './window/apis/*.js';
import { hasOpenConnection, receive } from './window/connections.js';
import { dom, installLazyDom, preloadDom } from './window/lazy-dom.js';
import { reportLongTask } from './window/long-tasks.js';
import { endCheck, loadPage } from './window/page-load.js';
import { installUiEvents } from './window/ui-events.js';
import { installWindow } from './window/window.js';

/** @import { Dom } from './dom.entry.js' */

/** @param {import('../../common/js/web-idl.js').Runtime} runtime @returns What browser.cpp calls. */
export default function installBrowser(runtime) {
  installSurface(runtime, recording, 'browser-surface.js');
  installWindow(installGlobalScope(runtime, 'Window'));
  installUiEvents();
  installLazyDom();
  for (const install of installers) install();
  const threads = installThreads();
  conformGlobals();

  return {
    ...threads,
    preload: (/** @type {string} */ name) => (name === 'dom' ? preloadDom() : preload(name)),
    start: loadPage,
    endCheck,
    listensForInput,
    hasOpenConnection,
    reportLongTask,
    renderDocument: (/** @type {keyof Dom['frameSteps']} */ step) => dom().frameSteps[step](),
    /** @type {Dom['handleInput']} */
    handleInput(kind, place, text, time, share, isLast) {
      if (kind === 'message' || kind === 'disconnect') receive(kind, place, text);
      else dom().handleInput(kind, place, text, time, share, isLast);
    },
  };
}
