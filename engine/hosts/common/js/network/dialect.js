// Where hosts differ in `fetch`: how a request travels, when a body is ready, and the words of their errors.

/** @import { JobId } from '../types' */
/** @import { BodySlots } from './body.js' */
/** @import { RequestSlots, ResponseSlots } from './fetch.js' */
/** @import { HeaderList } from './headers.js' */

/**
 * @typedef {'badMethod' | 'usedRequest' | 'bodyOnGet' | 'badUrl' | 'usedClone' | 'usedBody' | 'lockedBody'
 *   | 'usedStream' | 'badStatus' | 'bodyOnEmptyStatus' | 'notJson' | 'badRedirect' | 'badName' | 'badPair'
 *   | 'immutable' | 'emptyJson'} Mistake
 */

/** @typedef {{type: string, method?: string}} Culprit With no method, it is the constructor. */

/** @typedef {Pick<ResponseSlots, 'status' | 'statusText' | 'url' | 'source' | 'label'> & {headers: HeaderList, redirected?: boolean}} Answer */

/**
 * @typedef {object} FetchDialect
 * @property {(mistake: Mistake, culprit: Culprit, subject?: unknown) => string} messageOf
 * @property {(url: string) => string} resolveUrl Throws if it is invalid.
 * @property {() => unknown} createSignal
 * @property {(request: RequestSlots, answer: (answer: Answer) => void, fail: (error: unknown) => void) => void} send
 * @property {(body: BodySlots, api: string, finish: () => void, fail: (error: unknown) => void) => void} awaitBody
 */

/** Filled in by createFetch(). */
export const dialect = /** @type {FetchDialect} */ ({});

/** @param {Mistake} mistake @param {Culprit} culprit @param {unknown} [subject] */
export const typeError = (mistake, culprit, subject) =>
  new TypeError(dialect.messageOf(mistake, culprit, subject));
