// Where the script of a worker, or of importScripts(), comes from.

import { textOf } from '../../../common/js/network/content.js';
import { readObjectUrl } from '../../../common/js/shared/object-urls.js';
import { runtime } from '../../../common/js/web-idl.js';
import { ORIGIN, parseUrl, serve, whyNotLoaded } from '../../../common/js/network/server.js';

/**
 * @typedef {object} Script
 * @property {string} href
 * @property {string} name The file's name in the trace.
 * @property {number} latency
 * @property {string} [text] Missing if there is no such script.
 * @property {'missing' | 'undelivered'} [failure] Why the text is missing.
 * @property {boolean} [isForeign] It lies on another origin.
 */

// As long as a file takes, since a real worker needs about that long to start from either.
const IN_MEMORY_LATENCY_MS = 25;

let folder = '';

/** A worker's relative URLs start from its own script. @param {string} file */
export function setScriptBase(file) {
  folder = file.replace(/[^/]*$/, '');
}

/** @param {string} href */
function textOfDataUrl(href) {
  const comma = href.indexOf(',');
  const body = decodeURIComponent(href.slice(comma + 1));
  return /;base64$/i.test(href.slice(0, comma)) ? runtime.global.atob(body) : body;
}

/** @param {string} url @returns {Script} */
export function findScript(url) {
  const latency = IN_MEMORY_LATENCY_MS;
  if (/^blob:/.test(url)) {
    const blob = readObjectUrl(url);
    return { href: url, name: '(blob)', latency, text: blob && textOf(blob.bytes) };
  }
  if (/^data:/.test(url)) return { href: url, name: '(data URL)', latency, text: textOfDataUrl(url) };

  const { href, origin, pathname } = parseUrl(/^(\/|\w+:)/.test(url) ? url : folder + url);
  if (origin !== ORIGIN) return { href, name: href, latency, isForeign: true };
  const reply = serve({ method: 'GET', url: href });
  const script = { href, name: decodeURIComponent(pathname.slice(1)), latency: reply.latency };
  const hasArrived = !reply.fails && reply.status === 200;
  return hasArrived ? { ...script, text: reply.body } : { ...script, failure: whyNotLoaded(pathname) };
}
