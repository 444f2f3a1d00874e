// The `events` module: Node's own code as ported to npm, with a frame for each call.
/** @import { Runtime } from './types' */
import EventEmitter from 'events/events.js';
import { refuseMembers } from './members.js';

const METHODS_WITH_FRAMES = /** @type {const} */ ([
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
]);

/** @param {Runtime} runtime */
export function createEventEmitter(runtime) {
  const prototype = EventEmitter.prototype;
  for (const name of METHODS_WITH_FRAMES) prototype[name] = runtime.api(`emitter.${name}`, prototype[name]);
  Object.defineProperty(EventEmitter, 'name', { value: 'EventEmitter', configurable: true });
  runtime.describeAs(prototype, () => 'EventEmitter');
  EventEmitter.once = runtime.api('events.once', EventEmitter.once);
  return refuseMembers(
    runtime,
    EventEmitter,
    'events.',
    'addAbortListener getEventListeners getMaxListeners on setMaxListeners',
    'captureRejections captureRejectionSymbol errorMonitor EventEmitterAsyncResource',
  );
}
