// https://html.spec.whatwg.org/multipage/web-messaging.html#message-channels

import { defineHandlers, EventTarget } from '../event-target.js';
import { defineTargetKind } from '../listeners.js';
import { defineTransferable } from '../shared/index.js';
import { declareSlots, defineAccessor, defineInterface } from '../web-idl.js';
import { fireMessage, listenAt, postThrough } from './messages.js';
import { threadNatives } from './natives.js';

/** @import { HiddenSlots } from '../types' */

/** @type {HiddenSlots<{port: number, label: string}>} `port` is 0 once it has been transferred. */
const portSlots = declareSlots('MessagePort');
/** @type {HiddenSlots<{port1: MessagePort, port2: MessagePort}>} */
const channelSlots = declareSlots('MessageChannel');

class MessagePort extends EventTarget {
  /** @param {unknown[]} args */
  postMessage(...args) {
    postThrough(portSlots.of(this).port, 'MessagePort', args);
  }

  start() {
    threadNatives().startPort(portSlots.of(this).port);
  }

  close() {
    threadNatives().closePort(portSlots.of(this).port);
  }
}

/** @param {number} port @param {string} label */
function createPort(port, label) {
  const object = portSlots.create(MessagePort, { port, label });
  listenAt(port, (_kind, envelope) => fireMessage(object, envelope));
  return object;
}

class MessageChannel {
  constructor() {
    const first = threadNatives().createChannel();
    channelSlots.set(this, { port1: createPort(first, 'port1'), port2: createPort(first + 1, 'port2') });
  }
}

/** Unlike addEventListener, this starts the port. */
function startOnSettingOnmessage() {
  const { get, set } = /** @type {Required<PropertyDescriptor>} */ (
    Object.getOwnPropertyDescriptor(MessagePort.prototype, 'onmessage')
  );
  defineAccessor(MessagePort.prototype, 'onmessage', get, function (handler) {
    set.call(this, handler);
    threadNatives().startPort(portSlots.of(this).port);
  });
}

export function installMessageChannel() {
  defineTargetKind(MessagePort.prototype, { label: (port) => portSlots.of(port).label });
  defineHandlers(MessagePort.prototype, ['message', 'messageerror']);
  startOnSettingOnmessage();
  defineInterface('MessagePort', MessagePort, {
    prefix: 'port.',
    roles: { postMessage: 'postMessage' },
    isAbstract: true,
  });
  channelSlots.expose(MessageChannel.prototype, ['port1', 'port2']);
  defineInterface('MessageChannel', MessageChannel);
  defineTransferable({
    name: 'MessagePort',
    is: (value) => value instanceof MessagePort,
    isDetached: (object) => portSlots.of(object).port === 0,
    detach(object) {
      const { port } = portSlots.of(object);
      portSlots.of(object).port = 0;
      threadNatives().detachPort(port);
      return port;
    },
    receive(port) {
      threadNatives().adoptPort(port);
      return createPort(port, 'port');
    },
  });
}
