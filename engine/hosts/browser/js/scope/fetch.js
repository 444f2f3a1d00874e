// `fetch` as Chromium has it, over the simulated network.

import { createSignal } from '../../../common/js/abort.js';
import { timeUntilWhole } from '../../../common/js/network/arrivals.js';
import { createFetch } from '../../../common/js/network/fetch.js';
import { networkNatives } from '../../../common/js/network/natives.js';
import { answerOf, BODY_MS, parseUrl, serve } from '../../../common/js/network/server.js';
import { BLOB_READ_MS } from '../../../common/js/shared/blob-slots.js';
import { signalSlots } from '../../../common/js/signal-slots.js';
import { constructionFailure, failure, runtime } from '../../../common/js/web-idl.js';

/** @import { FetchDialect, Mistake } from '../../../common/js/network/dialect.js' */
/** @import { JobId, JobSpec } from '../../../common/js/types' */

/** @type {Record<Mistake, string>} "%s" is the subject. */
const REASONS = {
  badMethod: "'%s' is not a valid HTTP method.",
  usedRequest: 'Cannot construct a Request with a Request object that has already been used.',
  bodyOnGet: 'Request with GET/HEAD method cannot have body.',
  badUrl: 'Failed to parse URL from %s',
  usedClone: '%s body is already used',
  usedBody: 'body stream already read',
  lockedBody: 'body stream is locked',
  usedStream: 'Response body object should not be disturbed or locked',
  badStatus: 'The status provided (%s) is outside the range [200, 599].',
  bodyOnEmptyStatus: 'Response with null body status cannot have body',
  notJson: 'The data is not JSON serializable',
  badRedirect: 'Invalid status code',
  badName: 'Invalid name',
  badPair: 'Invalid value',
  immutable: 'Headers are immutable',
  emptyJson: 'Unexpected end of input',
};

/** @param {unknown} signal @param {JobId} job @param {(reason: unknown) => void} fail */
function cancelOnAbort(signal, job, fail) {
  signalSlots.find(signal)?.algorithms.push((reason) => {
    runtime.cancel(job, 'abort');
    fail(reason);
  });
}

/** @type {FetchDialect} */
const CHROMIUM = {
  createSignal: () => createSignal(),
  resolveUrl: (url) => parseUrl(url).href,

  messageOf(mistake, { type, method }, subject) {
    const reason = REASONS[mistake].replace('%s', () => String(subject));
    if (mistake === 'emptyJson') return reason;
    return method ? failure(method, type, reason) : constructionFailure(type, reason);
  },

  send({ method, url, source, signal }, answer, fail) {
    const reply = serve({ method, url, body: source.content });
    // Made now, so that its stack shows the call of fetch.
    const networkError = reply.fails ? new TypeError('Failed to fetch') : undefined;
    const job = networkNatives().answerAfter(
      { kind: 'request', queue: 'network', api: 'fetch', detail: reply.label },
      reply.latency,
      () => (networkError ? fail(networkError) : answer(answerOf(reply))),
    );
    cancelOnAbort(signal, job, fail);
  },

  // Even a body that is at hand is read in a task, which is then queued at once.
  awaitBody({ source, isCloned, label, signal }, api, finish, fail) {
    /** @type {JobSpec} */
    const spec = { kind: 'request', queue: 'network', role: 'body', api, detail: label };
    const wait = Math.max(BODY_MS, timeUntilWhole(source.arrivals));
    if (label !== undefined) cancelOnAbort(signal, networkNatives().answerAfter(spec, wait, finish), fail);
    else if (isCloned || (source.isFromBlob && !api.endsWith('.blob')))
      runtime.schedule(spec, runtime.now() + BLOB_READ_MS, finish);
    else runtime.post(spec, finish);
  },
};

export function installFetch() {
  for (const [name, value] of Object.entries(createFetch(CHROMIUM)))
    runtime.define(runtime.global, name, value);
}
