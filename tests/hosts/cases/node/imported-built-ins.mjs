// host: node
import EventEmitter, { once } from 'node:events';
import path from 'node:path';
import { nextTick } from 'node:process';
import { setTimeout as sleep } from 'node:timers/promises';

console.log(typeof require, path.basename(import.meta.url), path.join('a', '..', 'b/c.txt'));
const emitter = new EventEmitter();
nextTick(() => emitter.emit('go', 1));
queueMicrotask(() => console.log('microtask'));
console.log(await once(emitter, 'go'));
await sleep(1);
nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('promise'));
