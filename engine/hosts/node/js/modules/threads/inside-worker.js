// Makes this thread's Node a worker's: its output goes through its parent, and its exit ends only the thread.
/** @import { FromWorker, Line, Setup } from './protocol' */
import host from 'given:host';
import { absolutePathOf } from '../../commonjs.js';
import { plainCodedError } from '../../errors.js';
import { defineLazily } from '../../members.js';
import { choreCard, listenAt, OpenHandle } from './lines.js';
import { createPort } from './ports.js';
import { environmentData } from './worker.js';

const { runtime, natives, process, web } = host;

const ENDINGS = /** @type {const} */ ({ finished: 'drained', exited: 'exit', crashed: 'crash' });

/** What `worker_threads` says of this thread. @type {Record<string, unknown>} */
export const identity = {
  isMainThread: true,
  threadId: 0,
  threadName: '',
  parentPort: null,
  workerData: null,
};

/** @typedef {(card: import('../../types').JobSpec, message: FromWorker) => void} Tell */

/** One write is on its way at a time. The rest wait until the parent has taken it, and so until this loop turns. */
class Output {
  /** @param {1 | 2} fd @param {Tell} tell */
  constructor(fd, tell) {
    this.fd = fd;
    this.tell = tell;
    /** @type {Line[]} */
    this.waiting = [];
    this.handle = new OpenHandle('outputTaken', 'console.log', '');
  }

  /** @param {Line} line */
  write(line) {
    this.waiting.push(line);
    if (!this.handle.isReferenced || process._exiting) this.sendWaiting();
    else runtime.note('node.outputWaits');
  }

  sendWaiting() {
    const lines = this.waiting.splice(0, this.waiting.length);
    if (lines.length === 0) return this.handle.release();
    this.tell(choreCard('output', lines[0][1]), { kind: 'output', fd: this.fd, lines });
    if (!process._exiting) this.handle.setReferenced(true);
  }
}

/** @param {unknown} error */
function serializeError(error) {
  const isNamed = error instanceof Error && !(error.name in runtime.library.types);
  const fields = error instanceof Error && { ...error, ...(isNamed && { name: error.name }) };
  try {
    return web.serialize([error, fields], undefined, '');
  } catch {
    return web.serialize([error instanceof Error ? error : runtime.library.inspect(error)], undefined, '');
  }
}

/** @param {number} line @param {number} threadId @param {string} text */
export function becomeWorker(line, threadId, text) {
  const setup = /** @type {Setup} */ (runtime.library.fromJson(text));
  /** @type {Tell} */
  const tell = (card, message) => natives.postToPort(line, card, runtime.library.toJson(message));
  const outputs = { 1: new Output(1, tell), 2: new Output(2, tell) };
  runtime.log = (level, printed) =>
    outputs[level === 'warn' || level === 'error' ? 2 : 1].write([level, printed]);
  listenAt(line, (fd) => outputs[fd === '1' ? 1 : 2].sendWaiting());
  const flushOutput = () => {
    for (const output of Object.values(outputs)) output.sendWaiting();
  };
  host.endWorker = (how, code, error) => {
    flushOutput();
    if (how === 'crashed') tell(choreCard('emit', 'error'), { kind: 'error', data: serializeError(error) });
    natives.exitWorker(ENDINGS[how], code);
  };

  for (const name of Object.keys(setup.env)) host.env[name] = `${setup.env[name]}`;
  process.argv.push(absolutePathOf(setup.file), ...setup.argv);
  defineLazily(process, 'stdin', () => runtime.refuse('process.stdin in a worker'));
  const [workerData, entries] = /** @type {[unknown, Map<unknown, unknown>]} */ (
    web.deserialize(setup.data).value
  );
  environmentData.entries = entries;
  const parentPort = createPort(setup.parentPort, 'parentPort');
  Object.assign(identity, { isMainThread: false, threadId, threadName: setup.name, parentPort, workerData });

  tell(choreCard('emit', 'online'), { kind: 'online' });
  if (setup.problem) runtime.hooks.uncaught(plainCodedError(Error, 'MODULE_NOT_FOUND', setup.problem));
  // The parent asks for output as it starts the worker, and that is heard right after the script.
  return { file: setup.file, afterScript: flushOutput };
}
