// What fs.promises.open gives.
/** @import { Callable } from '../../types' */
import host from 'given:host';
import { exposeClass, printOnly } from '../classes.js';
import { optionsOf } from './arguments.js';
import { withBufferFirst } from './descriptor-operations.js';
import { runForPromise } from './operations.js';

const { runtime } = host;

const NOT_SIMULATED = ['chmod', 'chown', 'readv', 'readableWebStream', 'utimes'];

/** @type {(handle: Handle, method: string, name: string, args: unknown[], resultOf?: (result: unknown) => unknown) => Promise<unknown>} */
function run(handle, method, name, args, resultOf) {
  const api = `filehandle.${method}`;
  if (handle.fd >= 0) return runForPromise(api, name, [handle.fd, ...args], { isOfHandle: true, resultOf });
  const { promise, reject } = runtime.promises.defer(api);
  reject(Object.assign(new Error('file closed'), { code: 'EBADF', syscall: name }));
  return promise;
}

/** @param {object} fields */
const bare = (fields) => Object.assign(Object.create(null), fields);

class Handle extends host.EventEmitter {
  /** @param {number} fd */
  constructor(fd) {
    super();
    this.fd = fd;
  }

  /** @param {unknown[]} given */
  read(...given) {
    const args = withBufferFirst(given);
    return run(this, 'read', 'read', args, (bytesRead) => bare({ bytesRead, buffer: args[0] }));
  }

  /** @param {unknown[]} args */
  write(...args) {
    return run(this, 'write', 'write', args, (bytesWritten) => bare({ bytesWritten, buffer: args[0] }));
  }

  /** @param {unknown[]} args */
  writev(...args) {
    return run(this, 'writev', 'writev', args, (bytesWritten) => bare({ bytesWritten, buffers: args[0] }));
  }

  close() {
    if (this.fd < 0) return runtime.promises.coerce(undefined);
    const closing = run(this, 'close', 'close', []);
    this.fd = -1;
    this.emit('close');
    return closing;
  }

  /** @param {unknown} [options] */
  createReadStream(options) {
    return host.builtin('fs').createReadStream(undefined, { ...optionsOf(options), fd: this });
  }

  /** @param {unknown} [options] */
  createWriteStream(options) {
    return host.builtin('fs').createWriteStream(undefined, { ...optionsOf(options), fd: this });
  }

  /** @param {unknown} [options] */
  readLines(options) {
    return host
      .builtin('readline')
      .createInterface({ input: this.createReadStream(options), crlfDelay: Infinity });
  }
}

const methods = /** @type {Record<string, Callable<Handle>>} */ (/** @type {unknown} */ (Handle.prototype));
const OPERATIONS = {
  readFile: 'readFile',
  writeFile: 'writeFile',
  appendFile: 'appendFile',
  stat: 'fstat',
  sync: 'fsync',
  datasync: 'fdatasync',
  truncate: 'ftruncate',
};
for (const [method, name] of Object.entries(OPERATIONS)) {
  methods[method] = function (...args) {
    return run(this, method, name, args);
  };
}
for (const method of NOT_SIMULATED) methods[method] = () => runtime.refuse(`filehandle.${method}`);
printOnly(Handle.prototype, 'fd');

export const FileHandle = exposeClass('FileHandle', Handle, 'filehandle.');
