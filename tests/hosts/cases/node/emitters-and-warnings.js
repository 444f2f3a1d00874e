// host: node
const EventEmitter = require('node:events');
const { once, on, getEventListeners, setMaxListeners, getMaxListeners, errorMonitor, addAbortListener } = EventEmitter;
const attempt = (run) => {
  try {
    console.log(run());
  } catch (error) {
    console.log(`${error}`);
  }
};
/** Prints how many microtasks the promise takes to settle, from now on. */
async function timed(name, promise) {
  let result;
  promise.then((value) => (result = JSON.stringify(value)), (error) => (result = `${error.name} ${error.code}`));
  let turns = 0;
  for (; result === undefined; turns++) await null;
  console.log(name, turns, result);
}
const pause = () => new Promise((resolve) => setImmediate(resolve));
process.on('warning', ({ name, message, count, type, code, detail }) => console.log(name, message, count, type, code, detail));

class Door extends EventEmitter {}
function OldDoor() {
  EventEmitter.call(this);
}
require('node:util').inherits(OldDoor, EventEmitter);
const door = new Door();
const hear = () => console.log('heard');
console.log(door, new OldDoor().on('a', hear).emit('a'), Object.create(EventEmitter.prototype).emit('a'));
door.on('newListener', (type, listener) => console.log('new', type, listener === hear));
door.on('removeListener', (type, listener) => console.log('removed', type, listener === hear));
door.once('open', hear).prependListener('open', () => door.off('open', hear)).on('open', hear);
console.log(door.listenerCount('open', hear), door.listeners('open'), door.rawListeners('open')[1].name);
door.emit('open');
console.log(door.eventNames(), door.removeAllListeners().eventNames());

door.on(errorMonitor, (error) => console.log('monitor', error));
attempt(() => door.emit('error', { at: 1 }));
attempt(() => door.emit('error'));
attempt(() => door.once('a', 'text'));
attempt(() => door.setMaxListeners(-1));
attempt(() => new EventEmitter({ captureRejections: 1 }));
attempt(() => (EventEmitter.defaultMaxListeners = '2'));
attempt(() => getEventListeners({}, 'a'));
attempt(() => on(door, 'a', { signal: 1 }));
attempt(() => on(door, 'a', { signal: AbortSignal.abort() }));
attempt(() => process.emitWarning(1));
attempt(() => process.emitWarning('a', 1));

const target = new EventTarget();
setMaxListeners(1, door, target);
for (let count = 0; count < 3; count++) {
  door.on('knock', () => {});
  target.addEventListener('knock', () => {});
}
console.log(getMaxListeners(door), getMaxListeners(target), getEventListeners(target, 'knock').length);
process.emitWarning('old', { type: 'DeprecationWarning', code: 'X1', detail: 'Use the new one.' });
process.emitWarning(new RangeError('far'));
for (const delay of [-1, -2, 'soon', 2 ** 31]) clearTimeout(setTimeout(hear, delay));

(async () => {
  await pause();
  const bus = new EventEmitter();
  const stop = new AbortController();
  const waits = [once(bus, 'a'), once(bus, 'b'), once(new Door(), 'c', { signal: stop.signal }), once(target, 'd')];
  bus.emit('a', 1, 2);
  bus.emit('error', new TypeError('b'));
  stop.abort();
  target.dispatchEvent(new Event('d'));
  timed('once', waits[0]);
  timed('once, error', waits[1]);
  timed('once, aborted', waits[2]);
  timed('once, target', waits[3].then(([event]) => event.type));
  timed('once, aborted before', once(bus, 'a', stop));
  timed('once, no emitter', once({}, 'a'));
  console.log(bus.eventNames());
  addAbortListener(stop.signal, () => console.log('abort listener'));
  await pause();

  const stream = on(bus, 'data', { close: ['end'] });
  const first = stream.next();
  for (const value of [1, 2]) bus.emit('data', value);
  bus.emit('end');
  for (const step of [first, stream.next(), stream.next()]) timed('on', step);
  const failing = on(bus, 'data');
  bus.emit('error', new RangeError('no'));
  for (const step of [failing.next(), failing.next()]) timed('on, error', step);
  await pause();

  const careful = new EventEmitter({ captureRejections: true });
  careful.on('job', async () => Promise.reject(new Error('job failed')));
  careful.on('error', (error) => console.log('captured', error.message));
  careful.emit('job');
  await pause();
  careful[EventEmitter.captureRejectionSymbol] = (error, ...emitted) => console.log(error.message, emitted);
  careful.emit('job', 7);
  process.nextTick(() => console.log('tick'));
  await pause();

  process.once('unhandledRejection', (_, promise) => setImmediate(() => promise.catch(() => {})));
  Promise.reject(new Error('late'));
})();
