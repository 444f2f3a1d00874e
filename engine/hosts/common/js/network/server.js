// The simulated server. Nothing here, or anywhere, reaches a real network.

import { readObjectUrl } from '../shared/object-urls.js';
import { runtime } from '../web-idl.js';
import { bytesOf, textOf } from './content.js';
import { networkNatives } from './natives.js';

/** @import { Content } from './content.js' */

/**
 * @typedef {object} Reply
 * @property {string} url
 * @property {string} label The URL for a card.
 * @property {number} latency
 * @property {boolean} fails
 * @property {number} status
 * @property {string} statusText
 * @property {[string, string][]} headers
 * @property {string} body
 * @property {Uint8Array} [bytes] The same, if it may not be text.
 * @property {number} [chunks] The body comes in so many parts...
 * @property {number} [chunkGap] ...this far apart.
 */

export const ORIGIN = 'https://loopscope.test';

/** The body follows the headers, in a task of its own. */
export const BODY_MS = 1;

// Longer than the race window, so that a 0 ms timer always comes first, as it does in practice.
const FILE_LATENCY_MS = 25;
const REMOTE_LATENCY_MS = 200;
const PLACEHOLDER_LIST = [1, 2, 3];

/** @type {Record<string, string>} */
const CONTENT_TYPES = {
  json: 'application/json',
  html: 'text/html',
  js: 'text/javascript',
  mjs: 'text/javascript',
  jsx: 'text/javascript',
  ts: 'text/javascript',
  mts: 'text/javascript',
  tsx: 'text/javascript',
  css: 'text/css',
};

/** @type {Record<number, string>} */
const STATUS_TEXTS = {
  200: 'OK',
  201: 'Created',
  204: 'No Content',
  400: 'Bad Request',
  401: 'Unauthorized',
  403: 'Forbidden',
  404: 'Not Found',
  429: 'Too Many Requests',
  500: 'Internal Server Error',
  502: 'Bad Gateway',
  503: 'Service Unavailable',
};

/**
 * @param {string} url
 * @returns {{href: string, origin: string, protocol: string, pathname: string}} Throws a TypeError if invalid.
 */
export const parseUrl = (url) => new runtime.global.URL(url, `${ORIGIN}/`);

/** @param {string} pathname @returns {string | undefined} */
export function readFileAt(pathname) {
  try {
    return networkNatives().readServedFile(decodeURIComponent(pathname));
  } catch (error) {
    if (error instanceof URIError) return undefined;
    throw error;
  }
}

/**
 * Why a script at that path did not arrive.
 * @param {string} pathname
 * @returns {'missing' | 'undelivered'}
 */
export const whyNotLoaded = (pathname) => (readFileAt(pathname) === undefined ? 'missing' : 'undelivered');

/** @param {string} pathname */
function answerFromFiles(pathname) {
  const body = readFileAt(pathname);
  if (body === undefined) return { status: 404, type: 'text/plain', body: 'Not Found' };
  return { status: 200, type: CONTENT_TYPES[pathname.split('.').pop() ?? ''] ?? 'text/plain', body };
}

/** @param {Content | null | undefined} body @returns {object} */
function fieldsOf(body) {
  try {
    const sent = JSON.parse(textOf(body ?? '{}'));
    return typeof sent === 'object' ? sent : {};
  } catch {
    return {};
  }
}

/**
 * Shaped like the replies of the services that tutorials use: a list for "/users", an item for "/users/7",
 * and an echo of what was sent.
 * @param {string} method
 * @param {string} pathname
 * @param {Content | null | undefined} sent
 */
function answerWithPlaceholder(method, pathname, sent) {
  /** @param {number} id */
  const item = (id) => ({
    simulated: true,
    id,
    name: `Simulated name ${id}`,
    title: `Simulated title ${id}`,
  });
  const id = Number(/(\d+)\/?$/.exec(pathname)?.[1] ?? 1);
  const isList = /\/[a-z_-]+s\/?$/i.test(pathname);
  const read = isList ? PLACEHOLDER_LIST.map(item) : item(id);
  const value = method === 'GET' ? read : { simulated: true, id, ...fieldsOf(sent) };
  return { status: method === 'POST' ? 201 : 200, type: 'application/json', body: JSON.stringify(value) };
}

/** @param {Content} body @param {string} type @returns {Reply['headers']} */
const headersOf = (body, type) => [
  ['content-length', String(bytesOf(body).length)],
  ['content-type', type],
];

/** @param {string} url @returns {{bytes: Uint8Array, type: string} | undefined} */
function readDataUrl(url) {
  const [, type, base64, data] = /^data:([^,]*?)(;base64)?,(.*)$/i.exec(url) ?? [];
  if (data === undefined) return undefined;
  const letters = base64 ? runtime.global.atob(unescape(data)) : unescape(data);
  const bytes = Uint8Array.from(letters, (letter) => String(letter).charCodeAt(0));
  return { bytes, type: type || 'text/plain;charset=US-ASCII' };
}

/** @param {string} url A "data:" or "blob:" one. @returns {Reply} */
function replyFromMemory(url) {
  const found = readDataUrl(url) ?? readObjectUrl(url);
  const { bytes, type = '' } = found ?? {};
  const body = textOf(bytes ?? '');
  const label = `${url.slice(0, url.indexOf(':'))}:…`;
  const headers = headersOf(bytes ?? '', type);
  return { url, label, latency: BODY_MS, fails: !found, status: 200, statusText: 'OK', headers, body, bytes };
}

/** @param {{method: string, url: string, body?: Content | null, isLibrary?: boolean}} request @returns {Reply} */
export function serve({ method, url, body: sent, isLibrary }) {
  const { href, origin, protocol, pathname } = parseUrl(url);
  if (protocol === 'data:' || protocol === 'blob:') return replyFromMemory(href);
  const isOwn = origin === ORIGIN;
  const answer = isOwn ? answerFromFiles(pathname) : answerWithPlaceholder(method, pathname, sent);
  const shortUrl = isOwn ? href.slice(ORIGIN.length + 1) : href.replace(/^https?:\/\//, '');
  const rule = networkNatives().networkRule(isOwn ? href.slice(ORIGIN.length) : href);
  if (rule.chunks && !runtime.bodyStreams)
    runtime.refuse('A reply in chunks, in Node', "A server of the program's own can send one.");
  const status = rule.status ?? answer.status;
  const fails = rule.fails === true || !/^https?:$/.test(protocol);
  if (!isOwn && !fails && !isLibrary) runtime.note('browser.placeholderReply', href);
  return {
    url: href.replace(/#.*/, ''),
    label: `${method === 'GET' ? '' : `${method} `}${shortUrl}${isOwn ? '' : ' (simulated)'}`,
    latency: rule.latency ?? (isOwn || isLibrary ? FILE_LATENCY_MS : REMOTE_LATENCY_MS),
    fails,
    status,
    statusText: STATUS_TEXTS[status] ?? '',
    headers: headersOf(answer.body, `${answer.type}; charset=utf-8`),
    body: method === 'HEAD' || status === 204 ? '' : answer.body,
    chunks: rule.chunks,
    chunkGap: rule.chunkGap,
  };
}

/** For a reply whose headers have just come. @param {Reply} reply */
export const arrivalsOf = ({ chunks = 1, chunkGap = 0 }) =>
  Array.from({ length: chunks }, (_, index) => runtime.now() + BODY_MS + index * chunkGap);

/** @param {Reply} reply @returns {import('./dialect.js').Answer} */
export function answerOf(reply) {
  const { url, label, status, statusText, headers, bytes, body } = reply;
  const source = { content: bytes ?? body, arrivals: arrivalsOf(reply) };
  return { url, label, status, statusText, headers, source };
}
