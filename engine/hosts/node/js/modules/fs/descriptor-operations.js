// What each `fs` function that takes a descriptor does, as its trips to the pool.
/** @import { Trip } from '../pool.js' */
/** @import { OpenFile } from './open-file.js' */
import host from 'given:host';
import { invalidArgument, outOfRange, requireInteger } from '../../errors.js';
import { bytesOf, optionsOf } from './arguments.js';
import { fileOf, removeDescriptor } from './open-file.js';
import { statsOf } from './stats.js';

const { runtime, natives } = host;
const { Buffer } = host.builtin('buffer');

const TRIP_MS = 0.3;
const USUAL_READ_BYTES = 16384;

/** @type {(name: string, work?: () => unknown) => Trip} */
export const trip = (name, work) => ({ name, ms: TRIP_MS, work });

/** @type {(file: (syscall: string) => OpenFile, options: unknown) => Trip[]} */
export function readWhole(file, options) {
  const { encoding } = optionsOf(options);
  function read() {
    const bytes = file('read').read(Infinity);
    return encoding ? bytes.toString(encoding) : bytes;
  }
  return [trip('stat', () => void file('fstat')), trip('read', read)];
}

/** @type {(file: (syscall: string) => OpenFile, data: unknown, options: unknown) => Trip[]} */
export function writeWhole(file, data, options) {
  const bytes = bytesOf(data, optionsOf(options).encoding);
  return [trip('write', () => void file('write').write(bytes))];
}

/** @param {unknown} position */
const positionOf = (position) =>
  (typeof position === 'number' || typeof position === 'bigint') && position >= 0
    ? Number(position)
    : undefined;

/** The three ways to name a part of a buffer. @param {unknown[]} args */
function partOf([buffer, offset, length, position]) {
  const given =
    typeof offset === 'object' && offset !== null ? optionsOf(offset) : { offset, length, position };
  if (!ArrayBuffer.isView(buffer))
    throw invalidArgument(runtime, 'buffer', 'an instance of Buffer, TypedArray, or DataView', buffer);
  const start = given.offset ?? 0;
  requireInteger(runtime, start, 'offset', 0, buffer.byteLength);
  const count = Number(given.length ?? buffer.byteLength - start) | 0;
  if (count < 0) throw outOfRange('length', '>= 0', count);
  if (start + count > buffer.byteLength) throw outOfRange('length', `<= ${buffer.byteLength - start}`, count);
  return {
    bytes: new Uint8Array(buffer.buffer, buffer.byteOffset + start, count),
    at: positionOf(given.position),
  };
}

/** `read` may be given options, or nothing, in place of its buffer. @param {unknown[]} args */
export function withBufferFirst(args) {
  if (ArrayBuffer.isView(args[0]) || (args[0] !== undefined && typeof args[0] !== 'object')) return args;
  const options = optionsOf(args[0]);
  return [options.buffer ?? Buffer.alloc(USUAL_READ_BYTES), options];
}

/** @type {(fd: unknown, data: unknown, options: unknown) => Trip[]} */
const writeFile = (fd, data, options) => writeWhole((syscall) => fileOf(fd, syscall), data, options);

/** @type {(syscall: string) => (fd: unknown) => Trip[]} */
const flush = (syscall) => (fd) => [trip(syscall, () => void fileOf(fd, syscall))];

/** @type {Record<string, (fd: unknown, ...args: unknown[]) => Trip[]>} */
export const descriptorOperations = {
  readFile: (fd, options) => readWhole((syscall) => fileOf(fd, syscall), options),
  writeFile,
  appendFile: writeFile,
  close: (fd) => [
    trip('close', () => {
      fileOf(fd, 'close');
      removeDescriptor(Number(fd));
    }),
  ],
  read(fd, ...args) {
    const { bytes, at } = partOf(args);
    function read() {
      const found = fileOf(fd, 'read').read(bytes.length, at);
      bytes.set(found);
      return found.length;
    }
    return [trip('read', read)];
  },
  write(fd, ...args) {
    const [data, position, encoding] = args;
    const { bytes, at } = ArrayBuffer.isView(data)
      ? partOf(args)
      : { bytes: bytesOf(data, encoding, 'buffer'), at: positionOf(position) };
    return [trip('write', () => fileOf(fd, 'write').write(bytes, at))];
  },
  writev(fd, buffers, position) {
    if (!Array.isArray(buffers)) throw invalidArgument(runtime, 'buffers', 'an ArrayBufferView[]', buffers);
    const bytes = Buffer.concat(
      buffers.map((/** @type {unknown} */ each) => bytesOf(each, undefined, 'buffers')),
    );
    return [trip('write', () => fileOf(fd, 'write').write(bytes, positionOf(position)))];
  },
  fstat: (fd, options) => [trip('fstat', () => statsOf(fileOf(fd, 'fstat').entry, options))],
  fsync: flush('fsync'),
  fdatasync: flush('fdatasync'),
  ftruncate(fd, length = 0) {
    requireInteger(runtime, length, 'len');
    const size = Math.min(Math.max(length, 0), 2 ** 31);
    return [trip('ftruncate', () => natives.resizeFile(fileOf(fd, 'ftruncate').entry, size))];
  },
};
