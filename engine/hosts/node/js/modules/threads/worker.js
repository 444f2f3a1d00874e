// The Worker object, in the thread that made it.
/** @import { LearnerObject } from '../../types' */
/** @import { FromWorker, Line, Setup } from './protocol' */
import host from 'given:host';
import { absolutePathOf, resolveFrom } from '../../commonjs.js';
import { codedError, invalidArgument } from '../../errors.js';
import { exposeClass, printOnly } from '../classes.js';
import { choreCard, listenAt, OpenHandle, post } from './lines.js';
import { asFields } from '../../members.js';

const { runtime, natives, web } = host;

/** A thread takes this long to wind down, so its exit is never in a race with its last message. */
const EXIT_MS = 2;
const NOT_SIMULATED = ['stdin', 'stdout', 'stderr', 'resourceLimits'];

export const environmentData = { entries: new runtime.library.types.Map() };

/** @param {string} name */
function wrongPath(name) {
  const advice = name.startsWith('file://') ? ' Wrap file:// URLs with `new URL`.' : '';
  const rule =
    "The worker script or module filename must be an absolute path or a relative path starting with './' or '../'.";
  return codedError(TypeError, 'ERR_WORKER_PATH', `${rule}${advice} Received "${name}"`);
}

/** A path is from the working folder, and not from the file that names it. @param {unknown} given @param {boolean} isCode */
function scriptOf(given, isCode) {
  if (isCode && typeof given === 'string') return { file: '[worker eval]', text: given };
  const { protocol, pathname } = asFields(given);
  if (protocol === 'data:') runtime.refuse('A data: URL as a worker', 'Use { eval: true }.');
  const path = protocol === 'file:' ? decodeURIComponent(`${pathname}`) : given;
  if (typeof path !== 'string')
    throw invalidArgument(runtime, 'filename', 'of type string or an instance of URL', given);
  if (!/^\.{0,2}\//.test(path)) throw wrongPath(path);
  const name = resolveFrom(path, 'main.js');
  const names = name ? [name, `${name}.js`, ...runtime.pathsMeantBy(name, '')] : [];
  const file = names.find((each) => natives.readProgramFile(each));
  if (file)
    return { file, text: natives.decodeFile(/** @type {Uint8Array} */ (natives.readProgramFile(file))) };
  return {
    file: name ?? path,
    text: '',
    problem: `Cannot find module '${name ? absolutePathOf(name) : path}'`,
  };
}

/** The frame in which a worker's lines are printed. */
const print = runtime.api('process.stdout.write', (/** @type {Line[]} */ lines) => {
  for (const [level, text] of lines) runtime.log(level, text);
});

class WorkerObject extends host.EventEmitter {
  /** @param {unknown} filename @param {unknown} [given] */
  constructor(filename, given) {
    super();
    /** @type {LearnerObject} */
    const options = asFields(given);
    for (const name of NOT_SIMULATED) if (options[name]) runtime.refuse(`The "${name}" option of a Worker`);
    const { file, text, problem } = scriptOf(filename, Boolean(options.eval));
    const data = web.serialize([options.workerData, environmentData.entries], options.transferList, '');
    this._line = natives.createWorker();
    this._id = natives.threadCount() - 1;
    this._name = String(options.name || 'WorkerThread');
    this._port = natives.createNodeChannel();
    this._handle = new OpenHandle('worker', 'new Worker', file);
    this._isReferenced = true;
    this._isPortReferenced = false;
    this._hasExited = false;
    this._updateReference();
    this._listen();

    natives.detachPort(this._port + 1);
    const argv = Array.isArray(options.argv) ? options.argv.map(String) : [];
    /** @type {Setup} */
    const setup = {
      file,
      problem,
      name: this._name,
      argv,
      env: asFields(options.env ?? host.env),
      parentPort: this._port + 1,
      data,
    };
    natives.startNodeWorker(
      this._line,
      this._port + 1,
      file,
      text,
      /\.m[jt]s$/.test(file),
      runtime.library.toJson(setup),
    );
  }

  get threadId() {
    return this._hasExited ? -1 : this._id;
  }

  get threadName() {
    return this._hasExited ? null : this._name;
  }

  _listen() {
    listenAt(this._line, (payload) =>
      payload === ''
        ? this._exit()
        : this._follow(/** @type {FromWorker} */ (runtime.library.fromJson(payload))),
    );
    natives.expectFarewell(this._line, { ...choreCard('emit', 'exit'), delay: EXIT_MS });
    listenAt(this._port, (payload) => this.emit('message', web.deserialize(payload).value));
    natives.startPort(this._port);
    /** Without a listener, later messages wait. @param {boolean} isListening */
    const watch = (isListening) => (/** @type {unknown} */ type) => {
      if (type !== 'message' || this.listenerCount(type) > 0 || this._hasExited) return;
      natives[isListening ? 'startPort' : 'stopPort'](this._port);
      this._isPortReferenced = isListening;
      this._updateReference();
    };
    this.on('newListener', watch(true)).on('removeListener', watch(false));
  }

  _updateReference() {
    if (!this._hasExited) this._handle.setReferenced(this._isReferenced || this._isPortReferenced);
  }

  /** @param {FromWorker} message */
  _follow(message) {
    if (message.kind === 'online') {
      this.emit('online');
    } else if (message.kind === 'output') {
      runtime.callBack(print, undefined, [message.lines]);
      natives.postToPort(this._line, choreCard('outputTaken', ''), `${message.fd}`);
    } else {
      const [error, fields] = /** @type {unknown[]} */ (web.deserialize(message.data).value);
      this.emit('error', fields ? Object.assign(asFields(error), fields) : error);
    }
  }

  _exit() {
    const takeLast = () =>
      this.listenerCount('message') > 0 ? natives.takeMessage(this._port, 'exit') : undefined;
    for (let payload = takeLast(); payload !== undefined; payload = takeLast())
      this.emit('message', web.deserialize(payload).value);
    this._hasExited = true;
    this._handle.release();
    natives.closePort(this._port);
    this.emit('exit', natives.exitCodeOf(this._line) ?? 1);
    this.removeAllListeners();
  }

  /** @param {unknown} value @param {unknown} [transfer] */
  postMessage(value, transfer) {
    if (!this._hasExited) post(this._port, value, transfer);
  }

  terminate() {
    const { promise, resolve } = runtime.promises.defer('worker.terminate');
    if (this._hasExited) resolve();
    else this.once('exit', resolve).ref();
    natives.stopWorker(this._line, 'terminate');
    return promise;
  }

  ref() {
    this._setReferenced(true);
  }

  unref() {
    this._setReferenced(false);
  }

  /** @param {boolean} isReferenced */
  _setReferenced(isReferenced) {
    this._isReferenced = isReferenced;
    this._isPortReferenced = isReferenced;
    this._updateReference();
  }
}
printOnly(WorkerObject.prototype, 'threadId');

export const Worker = exposeClass('Worker', WorkerObject, 'worker.', { postMessage: 'postMessage' });
