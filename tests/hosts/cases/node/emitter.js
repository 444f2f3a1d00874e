// host: node
const EventEmitter = require('node:events');
class Door extends EventEmitter {
  open() {
    return this.emit('open', 1, 2);
  }
}
const door = new Door();
door.once('open', (a, b) => console.log('once', a, b));
door.prependListener('open', function () {
  console.log('first', this === door);
});
console.log(door.open(), door.open(), door.emit('close'), door.listenerCount('open'), door.eventNames());
try {
  door.emit('error', new Error('nobody listens'));
} catch (error) {
  console.log(error.message);
}
EventEmitter.once(door, 'ring').then((args) => console.log(args));
setImmediate(() => door.emit('ring', 'ding'));
