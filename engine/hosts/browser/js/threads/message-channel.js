// https://html.spec.whatwg.org/multipage/web-messaging.html#message-channels

import { defineHandlers, EventTarget } from '../../../common/js/event-target.js';
import { defineTargetKind } from '../../../common/js/listeners.js';
import { defineTransferable } from '../../../common/js/shared/index.js';
import {
  createInstance,
  defineAccessor,
  defineInterface,
  exposeSlots,
  setSlots,
  slotsOf,
} from '../../../common/js/web-idl.js';
import { fireMessage, listenAt, postThrough } from './messages.js';
import { threadNatives } from './natives.js';

/** @typedef {import('../../../common/js/web-idl.js').Any} Any */

/** Its `port` slot is 0 once it has been transferred. */
class MessagePort extends EventTarget {
  /** @param {Any[]} args */
  postMessage(...args) {
    postThrough(slotsOf(this).port, 'MessagePort', args);
  }

  start() {
    threadNatives().startPort(slotsOf(this).port);
  }

  close() {
    threadNatives().closePort(slotsOf(this).port);
  }
}

/** @param {number} port @param {string} label */
function createPort(port, label) {
  const object = createInstance(MessagePort, { port, label });
  listenAt(port, (_kind, envelope) => fireMessage(object, envelope));
  return object;
}

class MessageChannel {
  constructor() {
    const first = threadNatives().createChannel();
    setSlots(this, { port1: createPort(first, 'port1'), port2: createPort(first + 1, 'port2') });
  }
}

/** Unlike addEventListener, this starts the port. */
function startOnSettingOnmessage() {
  /** @type {Any} */
  const { get, set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, 'onmessage');
  defineAccessor(MessagePort.prototype, 'onmessage', get, function (handler) {
    set.call(this, handler);
    threadNatives().startPort(slotsOf(this).port);
  });
}

export function installMessageChannel() {
  defineTargetKind(MessagePort.prototype, { label: (port) => slotsOf(port).label });
  defineHandlers(MessagePort.prototype, ['message', 'messageerror']);
  startOnSettingOnmessage();
  defineInterface('MessagePort', MessagePort, { prefix: 'port.', isAbstract: true });
  exposeSlots(MessageChannel.prototype, ['port1', 'port2']);
  defineInterface('MessageChannel', MessageChannel);
  defineTransferable({
    name: 'MessagePort',
    is: (value) => value instanceof MessagePort,
    isDetached: (object) => slotsOf(object).port === 0,
    detach(object) {
      const { port } = slotsOf(object);
      slotsOf(object).port = 0;
      threadNatives().detachPort(port);
      return port;
    },
    receive(port) {
      threadNatives().adoptPort(port);
      return createPort(port, 'port');
    },
  });
}
