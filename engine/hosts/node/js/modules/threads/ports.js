// MessagePort, MessageChannel and BroadcastChannel. A port keeps its thread alive while it has a `message` listener.
/** @import { EventTarget, HiddenSlots } from '../../../../common/js/types' */
import host from 'given:host';
import { domException } from '../../../../common/js/dom-exception.js';
import { defineHandlers } from '../../../../common/js/event-target.js';
import {
  addListener,
  defineTargetKind,
  findListener,
  hasListener,
  listenersOf,
  removeListener,
} from '../../../../common/js/listeners.js';
import { createInterface, declareSlots, printAs } from '../../../../common/js/web-idl.js';
import { plainCodedError, requireFunction } from '../../errors.js';
import { choreCard, listenAt, OpenHandle, post } from './lines.js';

/** @typedef {{port: number, name: string, handle: OpenHandle}} PortSlots `port` is 0 once it is closed or transferred. */

const { runtime, natives, web } = host;
const Target = /** @type {new () => EventTarget} */ (runtime.global.EventTarget);

/** @type {HiddenSlots<PortSlots>} */
const portSlots = declareSlots('MessagePort');
/** @type {HiddenSlots<PortSlots>} */
const broadcastSlots = declareSlots('BroadcastChannel');

/** @param {EventTarget} target @param {string} payload */
function fireMessage(target, payload) {
  const { value, ports } = web.deserialize(payload);
  web.fire(target, 'message', { data: value, ports: Object.freeze(ports) }, 'MessageEvent');
}

/** @param {PortSlots} slots @param {() => void} [done] */
function close(slots, done) {
  if (slots.port === 0) return;
  natives.closePort(slots.port);
  slots.port = 0;
  slots.handle.release('close');
  natives.closeHandle(
    { kind: 'handle', queue: 'close', chore: 'close', api: 'close', detail: slots.name },
    () => done?.(),
  );
}

/** @param {PortSlots} slots @param {boolean} isReferenced */
function setReferenced({ port, handle }, isReferenced) {
  if (port !== 0) handle.setReferenced(isReferenced);
}

/** @param {MessagePort} port @param {unknown} type @param {unknown} callback @param {boolean} once */
function listen(port, type, callback, once) {
  requireFunction(runtime, callback, 'listener');
  if (!findListener(port, `${type}`, callback, false))
    addListener(port, { type: `${type}`, callback, once, capture: false, takesData: true });
  return port;
}

/** @param {MessagePort} port @param {unknown} type @param {unknown} callback */
function stopListening(port, type, callback) {
  const listener = findListener(port, `${type}`, callback, false);
  if (listener) removeListener(port, listener, 'off');
  return port;
}

class MessagePort extends Target {
  /** @param {unknown} value @param {unknown} [transfer] */
  postMessage(value, transfer) {
    post(portSlots.of(this).port, value, transfer);
  }

  start() {
    natives.startPort(portSlots.of(this).port);
  }

  /** @param {unknown} [callback] */
  close(callback) {
    if (typeof callback === 'function') listen(this, 'close', callback, true);
    close(portSlots.of(this), () => web.fire(this, 'close'));
  }

  ref() {
    setReferenced(portSlots.of(this), true);
  }

  unref() {
    setReferenced(portSlots.of(this), false);
  }

  hasRef() {
    return portSlots.of(this).handle.isReferenced;
  }

  /** @param {unknown} type @param {unknown} callback */
  on(type, callback) {
    return listen(this, type, callback, false);
  }

  /** @param {unknown} type @param {unknown} callback */
  once(type, callback) {
    return listen(this, type, callback, true);
  }

  /** @param {unknown} type @param {unknown} callback */
  off(type, callback) {
    return stopListening(this, type, callback);
  }

  /** @param {unknown} [type] */
  removeAllListeners(type) {
    for (const listener of listenersOf(this))
      if (type === undefined || listener.type === type) removeListener(this, listener, 'removeAllListeners');
    return this;
  }

  /** @param {unknown} type */
  listenerCount(type) {
    return listenersOf(this).filter((listener) => listener.type === type).length;
  }
}

/** @param {number} port @param {string} name */
export function createPort(port, name) {
  const object = portSlots.create(MessagePort, { port, name, handle: new OpenHandle('port', 'on', name) });
  listenAt(port, (payload) => (payload === '' ? object.close() : fireMessage(object, payload)));
  natives.expectFarewell(port, choreCard('portClosed', name));
  return object;
}

class MessageChannel {
  constructor() {
    const first = natives.createNodeChannel();
    this.port1 = createPort(first, 'port1');
    this.port2 = createPort(first + 1, 'port2');
  }
}

class BroadcastChannel extends Target {
  /** @param {string} name */
  constructor(name) {
    super();
    const slots = {
      name,
      port: natives.joinChannel(name),
      handle: new OpenHandle('port', 'BroadcastChannel', name),
    };
    broadcastSlots.set(this, slots);
    listenAt(slots.port, (payload) => fireMessage(this, payload));
    setReferenced(slots, true);
  }

  /** @param {unknown} value */
  postMessage(value) {
    const { port } = broadcastSlots.of(this);
    if (port === 0) throw domException('InvalidStateError', 'BroadcastChannel is closed.');
    post(port, value);
  }

  close() {
    close(broadcastSlots.of(this));
  }

  ref() {
    setReferenced(broadcastSlots.of(this), true);
    return this;
  }

  unref() {
    setReferenced(broadcastSlots.of(this), false);
    return this;
  }
}

/** @param {unknown} target */
export function receiveMessageOnPort(target) {
  const slots = portSlots.find(target) ?? broadcastSlots.find(target);
  if (!slots)
    throw plainCodedError(
      TypeError,
      'ERR_INVALID_ARG_TYPE',
      'The "port" argument must be a MessagePort instance',
    );
  const payload = natives.takeMessage(slots.port, 'receiveMessageOnPort');
  return payload === undefined ? undefined : { message: web.deserialize(payload).value };
}

function definePortBehaviour() {
  const { prototype } = MessagePort;
  Object.assign(prototype, { addListener: prototype.on, removeListener: prototype.off });
  defineTargetKind(prototype, {
    label: (target) => portSlots.of(target).name,
    onListenerAdded(target, type) {
      if (type !== 'message' || listenersOf(target).filter((listener) => listener.type === type).length > 1)
        return;
      setReferenced(portSlots.of(target), true);
      natives.startPort(portSlots.of(target).port);
    },
    onListenerRemoved(target, type) {
      if (type !== 'message' || hasListener(target, type)) return;
      portSlots.of(target).handle.release('off');
      natives.stopPort(portSlots.of(target).port);
    },
  });
  runtime.describeAs(prototype, () => 'MessagePort');
  printAs(prototype, function () {
    const slots = portSlots.find(this);
    return `MessagePort { active: ${Boolean(slots?.port)}, refed: ${Boolean(slots?.handle.isReferenced)}, … }`;
  });
  web.defineTransferable({
    name: 'MessagePort',
    is: (value) => portSlots.find(value) !== undefined,
    isDetached: (object) => portSlots.of(object).port === 0,
    detach(object) {
      const slots = portSlots.of(object);
      const { port } = slots;
      slots.port = 0;
      slots.handle.release('postMessage');
      natives.detachPort(port);
      return port;
    },
    receive(port) {
      natives.adoptPort(Number(port));
      return createPort(Number(port), 'port');
    },
  });
}

export function createPortInterfaces() {
  definePortBehaviour();
  defineTargetKind(BroadcastChannel.prototype, {
    label: (channel) => `channel "${broadcastSlots.of(channel).name}"`,
  });
  broadcastSlots.expose(BroadcastChannel.prototype, ['name']);
  for (const { prototype } of [MessagePort, BroadcastChannel])
    defineHandlers(prototype, ['message', 'messageerror']);
  /** @type {import('../../types').ApiRoles} */
  const roles = { postMessage: 'postMessage' };
  // Each channel has its own ports.
  for (const name of ['port1', 'port2']) runtime.define(MessageChannel.prototype, name, undefined);
  return {
    MessagePort: createInterface('MessagePort', MessagePort, { prefix: 'port.', roles, isAbstract: true }),
    MessageChannel: createInterface('MessageChannel', MessageChannel),
    BroadcastChannel: createInterface('BroadcastChannel', BroadcastChannel, { prefix: 'channel.', roles }),
  };
}
