// https://html.spec.whatwg.org/multipage/web-messaging.html#broadcasting-to-other-browsing-contexts

import { domException } from '../../../common/js/dom-exception.js';
import { defineHandlers, EventTarget } from '../../../common/js/event-target.js';
import { defineTargetKind } from '../../../common/js/listeners.js';
import { defineInterface, exposeSlots, failure, setSlots, slotsOf } from '../../../common/js/web-idl.js';
import { ORIGIN } from '../network/server.js';
import { fireMessage, listenAt, postThrough } from './messages.js';
import { threadNatives } from './natives.js';

class BroadcastChannel extends EventTarget {
  /** @param {unknown[]} args */
  constructor(...args) {
    super();
    if (args.length === 0) {
      throw new TypeError("Failed to construct 'BroadcastChannel': 1 argument required, but only 0 present.");
    }
    const name = String(args[0]);
    const port = threadNatives().joinChannel(name);
    setSlots(this, { name, port, isClosed: false });
    listenAt(port, (_kind, envelope) => fireMessage(this, envelope, { origin: ORIGIN }));
  }

  /** @param {unknown[]} args */
  postMessage(...args) {
    const { port, isClosed } = slotsOf(this);
    if (isClosed) {
      throw domException(
        'InvalidStateError',
        failure('postMessage', 'BroadcastChannel', 'Channel is closed'),
      );
    }
    postThrough(port, 'BroadcastChannel', args.slice(0, 1));
  }

  close() {
    slotsOf(this).isClosed = true;
    threadNatives().closePort(slotsOf(this).port);
  }
}

export function installBroadcastChannel() {
  const { prototype } = BroadcastChannel;
  defineTargetKind(prototype, { label: (channel) => `channel "${slotsOf(channel).name}"` });
  defineHandlers(prototype, ['message', 'messageerror']);
  exposeSlots(prototype, ['name']);
  defineInterface('BroadcastChannel', BroadcastChannel, { prefix: 'channel.' });
}
