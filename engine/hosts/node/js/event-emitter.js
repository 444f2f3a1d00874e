// The `events` module: Node's own code as ported to npm, with a frame for each call.
/** @import { Any, Internals } from './types' */
import EventEmitter from 'events/events.js';
import { refuseMembers } from './members.js';

const METHODS_WITH_FRAMES = [
  'addListener',
  'emit',
  'listenerCount',
  'off',
  'on',
  'once',
  'prependListener',
  'prependOnceListener',
  'removeAllListeners',
  'removeListener',
];

/**
 * @param {Internals} internals
 * @returns {Any}
 */
export function createEventEmitter(internals) {
  const prototype = EventEmitter.prototype;
  for (const name of METHODS_WITH_FRAMES) prototype[name] = internals.api(`emitter.${name}`, prototype[name]);
  Object.defineProperty(EventEmitter, 'name', { value: 'EventEmitter', configurable: true });
  internals.describeAs(prototype, () => 'EventEmitter');
  EventEmitter.once = internals.api('events.once', EventEmitter.once);
  return refuseMembers(
    internals,
    EventEmitter,
    'events.',
    'addAbortListener getEventListeners getMaxListeners on setMaxListeners',
    'captureRejections captureRejectionSymbol errorMonitor EventEmitterAsyncResource',
  );
}
