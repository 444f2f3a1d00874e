// `fetch` as Node has it: over sockets to the program's own servers, and over the simulated network to all others.
/** @import { Answer, FetchDialect, Mistake } from '../../../../common/js/network/dialect.js' */
/** @import { Message } from './fetch-exchange.js' */
import host from 'given:host';
import shapes from 'real:node/more';
import { bytesOf } from '../../../../common/js/network/content.js';
import { createFetch } from '../../../../common/js/network/fetch.js';
import { headerValue, toHeaderList } from '../../../../common/js/network/headers.js';
import { answerOf, serve } from '../../../../common/js/network/server.js';
import { signalSlots } from '../../../../common/js/signal-slots.js';
import { conformFunctions, connect } from '../../../../common/js/web-idl.js';
import { inTick } from '../chores.js';
import { Exchange } from './fetch-exchange.js';
import { hostOf, isThisMachine, isUnresolvable, notFound } from './lookup.js';

const { runtime, natives } = host;
const { promises } = runtime;

const MOST_REDIRECTS = 20;

/** @type {Record<Mistake, string>} "%s" is the subject, and "%m" the method. */
const MESSAGES = {
  badMethod: "'%s' is not a valid HTTP method.",
  usedRequest: 'Cannot construct a Request with a Request object that has already been used.',
  bodyOnGet: 'Request with GET/HEAD method cannot have body.',
  badUrl: 'Failed to parse URL from %s',
  usedClone: '%s.clone: Body has already been consumed.',
  usedBody: 'Body is unusable: Body has already been read',
  lockedBody: 'Body is unusable: Body has already been read',
  usedStream: 'Response body object should not be disturbed or locked',
  badStatus: 'init["status"] must be in the range of 200 to 599, inclusive.',
  bodyOnEmptyStatus: 'Response constructor: Invalid response status code %s',
  notJson: 'Value is not JSON serializable',
  badRedirect: 'Invalid status code %s',
  badName: 'Headers.%m: "%s" is an invalid header name.',
  badPair: 'Headers constructor: expected name/value pair to be length 2, found %s.',
  immutable: 'immutable',
  emptyJson: 'Unexpected end of JSON input',
};

/** @param {string} url @param {string} [base] @returns {Message['url'] & {protocol: string}} */
const parseUrl = (url, base) => new runtime.global.URL(url, base);

/** @param {unknown} cause */
const failed = (cause) => new TypeError('fetch failed', { cause });

/** @param {() => void} run */
const inMicrotask = (run) => promises.reactQuietly(promises.coerce(undefined), run, run);

/** @typedef {(message: Message, answer: (answer: Answer) => void, fail: (error: unknown) => void) => (reason: unknown) => void} Sender It returns what aborts. */

/** @type {Sender} */
function sendToNetwork({ method, url, body }, answer, fail) {
  const reply = serve({ method, url: url.href, body });
  const isRemote = /^https?:/.test(url.href);
  const finish = () => {
    if (!reply.fails && !(isRemote && isUnresolvable(url.hostname))) answer(answerOf(reply));
    else fail(failed(isRemote ? notFound(url.hostname) : new Error('unknown scheme')));
  };
  const job = natives.answerAfter(
    { kind: 'request', queue: 'network', api: 'fetch', detail: reply.label },
    isRemote ? reply.latency : 0,
    finish,
  );
  natives.setReferenced(job, true);
  return (reason) => {
    runtime.cancel(job, 'abort');
    fail(reason);
  };
}

/** @type {Sender} */
function sendToOwnServer(message, answer, fail) {
  if (message.url.href.startsWith('https:'))
    runtime.refuse(`https to ${message.url.hostname}`, "The program's own servers speak http.");
  // The answer goes through a stream of Node's, so the ticks that are waiting run first.
  const exchange = new Exchange(message, (given) => inTick('flow', () => answer(given)), fail);
  return (reason) => exchange.abort(reason);
}

/** @param {Message} message @param {Answer} answer @returns {Message | undefined} */
function redirectOf(message, { status, headers }) {
  const location = headerValue(headers, 'location');
  if (location === null || ![301, 302, 303, 307, 308].includes(status)) return undefined;
  const becomesGet = status === 303 ? message.method !== 'HEAD' : status < 303 && message.method === 'POST';
  return {
    ...message,
    url: parseUrl(location, message.url.href),
    ...(becomesGet && { method: 'GET', body: null }),
  };
}

/** @type {FetchDialect['send']} */
function send({ method, url, headers, source, signal, redirect }, answer, fail) {
  /** @param {Message} message @param {number} redirects */
  function travel(message, redirects) {
    /** @param {Answer} given */
    function receive(given) {
      const next = redirect === 'manual' ? undefined : redirectOf(message, given);
      if (headerValue(given.headers, 'content-encoding') !== null)
        runtime.refuse('A compressed response to fetch', 'Use http.get and zlib.');
      if (!next) answer({ ...given, redirected: redirects > 0 });
      else if (redirect === 'error') fail(failed(new Error('unexpected redirect')));
      else if (redirects === MOST_REDIRECTS) fail(failed(new Error('redirect count exceeded')));
      else travel(next, redirects + 1);
    }
    const sender = isThisMachine(hostOf(message.url)) ? sendToOwnServer : sendToNetwork;
    const abort = sender(message, receive, fail);
    signalSlots.find(signal)?.algorithms.push(abort);
  }
  const body = source.content === null ? null : bytesOf(source.content);
  travel({ method, url: parseUrl(url), headers: toHeaderList(headers), body }, 0);
}

/** @type {FetchDialect} */
const NODE = {
  createSignal: () => new runtime.global.AbortController().signal,
  resolveUrl: (url) => parseUrl(url).href,
  messageOf: (mistake, { method }, subject) =>
    MESSAGES[mistake].replace(/%./g, (mark) => `${mark === '%m' ? method : subject}`),
  send,
  awaitBody({ source, label }, _api, finish, fail) {
    if (label === undefined) return inMicrotask(finish);
    /** @param {unknown} [error] */
    const done = (error) => inTick('flow', () => (error ? fail(error) : finish()));
    if (source.whenWhole) source.whenWhole(done);
    else done();
  },
};

export default function install() {
  connect(runtime);
  runtime.surface.addShapes(shapes);
  const { fetch, ...classes } = createFetch(NODE);
  /** @type {Record<string, unknown>} */
  const globals = { ...classes, ...conformFunctions({ fetch }) };
  return { globals };
}
