// `readline`, for an input that is no terminal: it cuts the text into lines, and nothing is echoed or edited.
/** @import { Callable, LearnerObject } from '../../types' */
/** @import { Duplex } from './streams' */
import host from 'given:host';
import { abortError, codedError, optionalSignal, requireString } from '../../errors.js';
import { asFields, DISPOSE, exportApis } from '../../members.js';
import { inTick } from '../chores.js';
import { exposeClass, printOnly } from '../classes.js';
import { StringDecoder } from './string-decoder.js';

const { runtime } = host;
const events = host.builtin('events');

const LINE_END = /\r?\n|\r|\u2028|\u2029/;
const LEAST_CRLF_DELAY_MS = 100;
const MOST_UNTAKEN_LINES = 1024;

class Lines extends host.EventEmitter {
  /** @param {unknown} first The input, or the options. @param {unknown} [output] */
  constructor(first, output) {
    super();
    /** @type {LearnerObject} */
    const options = asFields(first).input ? asFields(first) : { input: first, output };
    if (options.terminal) runtime.refuse('The "terminal" option of readline', 'Here, stdin is a pipe.');
    const signal = optionalSignal(runtime, options.signal);
    this.input = /** @type {Duplex} */ (options.input);
    this.output = /** @type {Duplex | undefined} */ (options.output);
    this.terminal = false;
    this.line = '';
    this.crlfDelay = Math.max(LEAST_CRLF_DELAY_MS, Number(options.crlfDelay) || 0);
    /** @type {boolean | undefined} */
    this.closed = undefined;
    /** @type {boolean | undefined} */
    this.paused = undefined;
    /** @type {unknown} */
    this._promptText = options.prompt ?? '> ';
    /** @type {{answer: Callable, oldPrompt: unknown} | undefined} */
    this._question = undefined;
    this._textDecoder = new StringDecoder('utf8');
    this._unfinished = '';
    this._returnSeenAt = -Infinity;
    /** @type {unknown} */
    this._iterator = undefined;

    const listeners = {
      error: (/** @type {unknown} */ error) => this.emit('error', error),
      data: (/** @type {unknown} */ chunk) => this._take(chunk),
      end: () => {
        if (this._unfinished !== '') this.emit('line', this._unfinished);
        this.close();
      },
    };
    for (const [type, listener] of Object.entries(listeners)) this.input.on(type, listener);
    this.once('close', () => {
      for (const [type, listener] of Object.entries(listeners)) this.input.removeListener(type, listener);
    });
    if (signal?.aborted) inTick('destroy', () => this.close());
    else if (signal) this.once('close', events.addAbortListener(signal, () => this.close())[DISPOSE]);
    this.input.resume();
  }

  /** @param {unknown} chunk */
  _take(chunk) {
    let text = this._textDecoder.write(chunk);
    if (text[0] === '\n' && runtime.now() - this._returnSeenAt <= this.crlfDelay) text = text.slice(1);
    this._returnSeenAt = text.endsWith('\r') ? runtime.now() : -Infinity;
    const lines = text.split(LINE_END);
    lines[0] = this._unfinished + lines[0];
    this._unfinished = lines.pop() ?? '';
    for (const line of lines) {
      const answer = this._withdrawQuestion();
      if (answer) answer(line);
      else this.emit('line', line);
    }
  }

  _withdrawQuestion() {
    const question = this._question;
    this._question = undefined;
    if (question) this._promptText = question.oldPrompt;
    return question?.answer;
  }

  _requireOpen() {
    if (this.closed) throw codedError(Error, 'ERR_USE_AFTER_CLOSE', 'readline was closed');
  }

  /** @param {unknown} query @param {unknown} options @param {Callable} answer @param {(error: Error) => void} [abandon] */
  _ask(query, options, answer, abandon) {
    const signal = optionalSignal(runtime, asFields(options).signal);
    if (signal?.aborted) return abandon?.(abortError(signal));
    this._requireOpen();
    const watch =
      signal &&
      events.addAbortListener(signal, () => {
        if (this._withdrawQuestion()) this.output?.write('\r\n');
        abandon?.(abortError(signal));
      });
    if (!this._question) {
      const finish = (/** @type {unknown} */ line) => {
        watch?.[DISPOSE]();
        answer(line);
      };
      this._question = { answer: finish, oldPrompt: this._promptText };
      this._promptText = query;
    }
    this.prompt();
  }

  /** @param {unknown} prompt */
  setPrompt(prompt) {
    this._promptText = prompt;
  }

  getPrompt() {
    return this._promptText;
  }

  prompt() {
    if (this.paused) this.resume();
    requireString(runtime, this._promptText, 'stringToWrite');
    this.output?.write(this._promptText);
  }

  /** @param {unknown} text */
  write(text) {
    this._requireOpen();
    if (this.paused) this.resume();
    if (text !== undefined && text !== null) this._take(text);
  }

  pause() {
    return this._setPaused(true);
  }

  resume() {
    return this._setPaused(false);
  }

  /** @param {boolean} isPaused */
  _setPaused(isPaused) {
    this._requireOpen();
    if (Boolean(this.paused) === isPaused) return undefined;
    const change = isPaused ? 'pause' : 'resume';
    this.input[change]();
    this.paused = isPaused;
    this.emit(change);
    return this;
  }

  close() {
    if (this.closed) return;
    this.pause();
    this.closed = true;
    this.emit('close');
  }

  [Symbol.asyncIterator]() {
    const options = {
      close: ['close'],
      highWaterMark: MOST_UNTAKEN_LINES,
      [runtime.hiddenKey('firstArgumentOnly')]: true,
    };
    this._iterator ??= events.on(this, 'line', options);
    return this._iterator;
  }
}
runtime.define(
  Lines.prototype,
  Symbol.asyncIterator,
  runtime.api('rl[Symbol.asyncIterator]', Lines.prototype[Symbol.asyncIterator]),
);
printOnly(Lines.prototype, 'terminal closed');
const Base = exposeClass('Interface', Lines, 'rl.');

/** @type {(this: Lines, query: unknown, options?: unknown) => Promise<unknown>} */
function askForPromise(query, options) {
  const { promise, resolve, reject } = runtime.promises.defer('rl.question');
  try {
    this._ask(query, options, resolve, reject);
  } catch (error) {
    reject(error);
  }
  return promise;
}

class WithCallbacks extends Base {
  /** @param {unknown} query @param {unknown} options @param {unknown} [given] */
  question(query, options, given) {
    const callback = typeof options === 'function' ? options : given;
    if (typeof callback === 'function')
      this._ask(query, options, (line) => runtime.apply(callback, undefined, [line]));
  }
}

class WithPromises extends Base {
  /** @param {unknown} query @param {unknown} [options] */
  question(query, options) {
    return askForPromise.call(this, query, options);
  }
}

/** @param {typeof WithCallbacks | typeof WithPromises} type */
function moduleOf(type) {
  const Interface = exposeClass('Interface', type, 'rl.');
  /** @type {Callable} */
  const createInterface = (first, output) => new Interface(first, output);
  return Object.assign(exportApis(runtime, 'readline.', { createInterface }), { Interface });
}

export const createReadlinePromises = () => moduleOf(WithPromises);

export function createReadline() {
  const readline = moduleOf(WithCallbacks);
  runtime.define(
    WithCallbacks.prototype.question,
    Symbol.for('nodejs.util.promisify.custom'),
    runtime.api('rl.question', askForPromise),
  );
  return Object.assign(readline, { promises: host.builtin('readline/promises') });
}
