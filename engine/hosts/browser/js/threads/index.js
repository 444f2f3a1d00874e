// Messaging, workers, locks and the scheduler: for a window and for a worker alike.

import { runtime } from '../../../common/js/web-idl.js';
import { installBroadcastChannel } from './broadcast-channel.js';
import { installLocks } from './locks.js';
import { installMessageChannel } from './message-channel.js';
import { installMessageEvent, receiveMessage } from './messages.js';
import { installScheduler } from './scheduler.js';
import { installWindowMessages } from './window-messages.js';
import { installWorker } from './worker.js';

/**
 * Call it once the global object is set up.
 * @returns The functions that the entry must hand to C++.
 */
export function installThreads() {
  installMessageEvent();
  installMessageChannel();
  installBroadcastChannel();
  installWorker();
  installLocks();
  installScheduler();
  if ('window' in runtime.global) installWindowMessages();
  return { receiveMessage };
}
