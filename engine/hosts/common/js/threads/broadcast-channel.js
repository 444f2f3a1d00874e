// https://html.spec.whatwg.org/multipage/web-messaging.html#broadcasting-to-other-browsing-contexts

import { domException } from '../dom-exception.js';
import { defineHandlers, EventTarget } from '../event-target.js';
import { defineTargetKind } from '../listeners.js';
import { declareSlots, defineInterface, failure } from '../web-idl.js';
import { fireMessage, listenAt, postThrough } from './messages.js';
import { threadNatives } from './natives.js';

/** @import { HiddenSlots } from '../types' */

/** @type {HiddenSlots<{name: string, port: number, isClosed: boolean}>} */
const channelSlots = declareSlots('BroadcastChannel');

let origin = '';

class BroadcastChannel extends EventTarget {
  /** @param {string} name */
  constructor(name) {
    super();
    const port = threadNatives().joinChannel(name);
    channelSlots.set(this, { name, port, isClosed: false });
    listenAt(port, (_kind, envelope) => fireMessage(this, envelope, { origin }));
  }

  /** @param {unknown[]} args */
  postMessage(...args) {
    const { port, isClosed } = channelSlots.of(this);
    if (isClosed) {
      throw domException(
        'InvalidStateError',
        failure('postMessage', 'BroadcastChannel', 'Channel is closed'),
      );
    }
    postThrough(port, 'BroadcastChannel', args.slice(0, 1));
  }

  close() {
    channelSlots.of(this).isClosed = true;
    threadNatives().closePort(channelSlots.of(this).port);
  }
}

/** @param {string} ownOrigin What its messages say they come from. */
export function installBroadcastChannel(ownOrigin) {
  origin = ownOrigin;
  const { prototype } = BroadcastChannel;
  defineTargetKind(prototype, { label: (channel) => `channel "${channelSlots.of(channel).name}"` });
  defineHandlers(prototype, ['message', 'messageerror']);
  channelSlots.expose(prototype, ['name']);
  defineInterface('BroadcastChannel', BroadcastChannel, {
    prefix: 'channel.',
    roles: { postMessage: 'postMessage' },
  });
}
