// The `stream` module: Node's own package, with API frames. ../../packages/readable-stream/ brings it to Node 24.
/** @import { LearnerObject } from '../../types' */
/** @import { StreamModule } from './streams' */
import host from 'given:host';
import library from 'readable-stream/lib/stream.js';
import { asFields, exportApis } from '../../members.js';
import { revealing } from '../awaiting.js';
import { exposeClass, printOnly } from '../classes.js';

const { runtime } = host;

const CLASSES = ['Readable', 'Writable', 'Duplex', 'Transform', 'PassThrough'];
const OPERATORS_WITH_PROMISES = ['every', 'find', 'forEach', 'reduce', 'some', 'toArray'];
const CUSTOM_PROMISIFY = Symbol.for('nodejs.util.promisify.custom');

/** What is left out gets a stand-in that refuses. */
function prepareLibrary() {
  const { prototype } = library.Readable;
  for (const name of OPERATORS_WITH_PROMISES) prototype[name] = revealing(`stream.${name}`, prototype[name]);
  delete prototype.asIndexedPairs;
  runtime.define(
    prototype,
    Symbol.asyncIterator,
    runtime.api('stream[Symbol.asyncIterator]', prototype[Symbol.asyncIterator]),
  );
  runtime.define(library.prototype, 'eventNames', Reflect.get(new host.EventEmitter(), 'eventNames'));
  for (const name of CLASSES) {
    for (const member of ['toWeb', 'fromWeb', 'ReadableState', 'WritableState']) delete library[name][member];
  }
  printOnly(prototype, 'readableLength readableHighWaterMark readableFlowing readableEnded destroyed');
  printOnly(library.Writable.prototype, 'writableLength writableHighWaterMark writableEnded destroyed');
}

function createStreamModule() {
  prepareLibrary();
  const promises = exportApis(runtime, 'stream.promises.', {
    finished: revealing('finished', library.promises.finished),
    pipeline: revealing('pipeline', library.promises.pipeline),
  });
  const Stream = /** @type {LearnerObject} */ (
    /** @type {unknown} */ (exposeClass('Stream', library, 'stream.'))
  );
  for (const name of CLASSES) Stream[name] = exposeClass(name, library[name], 'stream.');
  for (const name of /** @type {const} */ (['finished', 'pipeline'])) {
    Stream[name] = runtime.api(`stream.${name}`, library[name]);
    runtime.define(asFields(Stream[name]), CUSTOM_PROMISIFY, promises[name]);
  }
  Object.defineProperty(Stream, 'promises', { value: promises, enumerable: true });
  Object.defineProperty(Stream.Writable, Symbol.hasInstance, {
    /** A Duplex inherits from Readable, and is a Writable too. @param {unknown} value */
    value(value) {
      return runtime.apply(
        library.Writable[Symbol.hasInstance],
        this === Stream.Writable ? library.Writable : this,
        [value],
      );
    },
  });
  return /** @type {StreamModule} */ (Object.assign(Stream, /** @type {LearnerObject} */ ({ Stream })));
}

export const stream = createStreamModule();
