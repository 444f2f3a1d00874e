// A file that is open. It can still be used once its name is removed.
import host from 'given:host';
import { invalidValue, requireInteger } from '../../errors.js';
import { resolve } from '../path.js';
import {
  FOLDER,
  fileError,
  find,
  findExisting,
  NOTHING,
  put,
  requirePlaceFor,
  writeAt,
} from './memory-disk.js';

const { runtime, natives } = host;
const { Buffer } = host.builtin('buffer');

// Node has this many open before the program starts.
const FIRST_DESCRIPTOR = 17;

/** @type {(OpenFile | undefined)[]} */
const descriptors = [];

export class OpenFile {
  /** Nothing happens until `open`. @param {string} path @param {unknown} flags */
  constructor(path, flags) {
    if (typeof flags === 'number') runtime.refuse('A number as the flags of a file', 'Use "r", "w" or "a".');
    if (typeof flags !== 'string' || !/^(rs?|sr|[wa]x?|x[wa]|as|sa)\+?$/.test(flags))
      throw invalidValue(runtime, 'flags', flags);
    this.path = path;
    this.absolutePath = resolve(path);
    this.flags = flags;
    this.isReadable = /[r+]/.test(flags);
    this.isWritable = /[wa+]/.test(flags);
    this.entry = NOTHING;
    this.position = 0;
  }

  /** Throws what `open` would. */
  check() {
    if (this.flags.includes('r')) findExisting(this.path, 'open');
    if (this.flags.includes('x') && find(this.path) !== NOTHING) throw fileError('EEXIST', 'open', this.path);
    if (this.isWritable) requirePlaceFor(this.path, 'open');
  }

  open() {
    this.entry = find(this.path) || put(this.path, natives.createFile(), 'open');
    if (this.flags.includes('w')) natives.resizeFile(this.entry, 0);
  }

  /** @param {number} most @param {number} [position] Without one, it goes on from the last read or write. */
  read(most, position) {
    if (this.entry === FOLDER) throw fileError('EISDIR', 'read');
    if (!this.isReadable) throw fileError('EBADF', 'read');
    const size = natives.fileSize(this.entry);
    const bytes = natives.readBytes(
      this.entry,
      Math.min(position ?? this.position, size),
      Math.min(most, size),
    );
    if (position === undefined) this.position += bytes.length;
    return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /** @param {Uint8Array} bytes @param {number} [position] */
  write(bytes, position) {
    if (!this.isWritable) throw fileError('EBADF', 'write');
    const start = this.flags.includes('a') ? natives.fileSize(this.entry) : (position ?? this.position);
    writeAt(this.entry, start, bytes);
    if (position === undefined) this.position = start + bytes.length;
    return bytes.length;
  }
}

/** The lowest that is free. @param {OpenFile} file */
export function addDescriptor(file) {
  let fd = FIRST_DESCRIPTOR;
  while (descriptors[fd]) fd++;
  descriptors[fd] = file;
  return fd;
}

/** @param {number} fd */
export function removeDescriptor(fd) {
  descriptors[fd] = undefined;
}

/** Undefined if it is not open. @param {unknown} fd */
export function findDescriptor(fd) {
  requireInteger(runtime, fd, 'fd', 0, 2 ** 31 - 1);
  if (fd <= 2)
    runtime.refuse(`The file descriptor ${fd}`, `Use process.${['stdin', 'stdout', 'stderr'][fd]}.`);
  return descriptors[fd];
}

/** @param {unknown} fd @param {string} syscall */
export function fileOf(fd, syscall) {
  const file = findDescriptor(fd);
  if (!file) throw fileError('EBADF', syscall);
  return file;
}
