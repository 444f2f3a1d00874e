// Messaging, workers, locks and the scheduler: for a window and for a worker alike.

import { runtime } from '../../../common/js/web-idl.js';
import { ORIGIN } from '../../../common/js/network/server.js';
import { installBroadcastChannel } from '../../../common/js/threads/broadcast-channel.js';
import { installLocks } from '../../../common/js/threads/locks.js';
import { installMessageChannel } from '../../../common/js/threads/message-channel.js';
import { installMessageEvent, receiveMessage } from '../../../common/js/threads/messages.js';
import { installScheduler } from './scheduler.js';
import { installWindowMessages } from '../window/post-message.js';
import { installWorker } from '../workers/worker.js';

/**
 * Call it once the global object is set up.
 * @returns The functions that the entry must hand to C++.
 */
export function installThreads() {
  installMessageEvent();
  installMessageChannel();
  installBroadcastChannel(ORIGIN);
  installWorker();
  installLocks(runtime.global.navigator);
  installScheduler();
  if ('window' in runtime.global) installWindowMessages();
  return { receiveMessage };
}
