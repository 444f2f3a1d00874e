// The page has an address, and can go to its own fragments but nowhere else.
// https://html.spec.whatwg.org/multipage/nav-history-apis.html#the-location-interface

import { fire } from '../../../../common/js/dispatch.js';
import { domException } from '../../../../common/js/dom-exception.js';
import { defineEventType } from '../../../../common/js/event.js';
import { conform, defineAccessor, failure, runtime } from '../../../../common/js/web-idl.js';
import { ORIGIN, parseUrl } from '../../../../common/js/network/server.js';
import { dom, isDomLoaded } from '../lazy-dom.js';

const PAGE = `${ORIGIN}/`;

/** With its "#", unless there is none. */
let fragment = '';

const href = () => PAGE + fragment;
const hash = () => (fragment === '#' ? '' : fragment);
const refuseNavigation = () => runtime.refuse('Navigating to another address');

/**
 * https://html.spec.whatwg.org/multipage/browsing-the-web.html#navigate-fragid
 * @param {string} url Absolute.
 * @returns {boolean} False if it leads out of the page.
 */
export function navigateToFragment(url) {
  if (!url.startsWith(`${PAGE}#`)) return false;
  const urls = { oldURL: href(), newURL: url };
  const detail = url.slice(PAGE.length);
  fragment = detail;
  fire(runtime.global, 'popstate', {}, 'PopStateEvent');
  if (isDomLoaded()) dom().scrollToFragment(fragment.slice(1));
  if (urls.oldURL === url) return true;
  runtime.post({ kind: 'event', queue: 'dom', api: 'hashchange', detail }, () =>
    fire(runtime.global, 'hashchange', urls, 'HashChangeEvent'),
  );
  return true;
}

/** @param {unknown} given @param {string} blame How an error starts. */
function navigate(given, blame) {
  const text = String(given);
  if (!runtime.global.URL.canParse(text, PAGE))
    throw domException('SyntaxError', `${blame}'${text.replace(/:\/+$/, ':')}' is not a valid URL.`);
  if (!navigateToFragment(parseUrl(text).href)) refuseNavigation();
}

/** @param {unknown} url */
const setHref = (url) => navigate(url, "Failed to set the 'href' property on 'Location': ");

/** Unlike a link, this does nothing if the fragment stays the same. @param {unknown} text */
function setHash(text) {
  const url = parseUrl(String(text).replace(/^#?/, '#')).href;
  if (url !== PAGE + (fragment || '#')) navigateToFragment(url);
}

export default function installLocation() {
  const [protocol, host] = ORIGIN.split('//');
  const fixed = { origin: ORIGIN, protocol, host, hostname: host, port: '', pathname: '/', search: '' };
  const location = {};
  defineAccessor(location, 'href', href, setHref);
  for (const [name, value] of Object.entries(fixed))
    defineAccessor(location, name, () => value, refuseNavigation);
  defineAccessor(location, 'hash', hash, setHash);
  runtime.define(
    location,
    'toString',
    runtime.builtin('toString', () => href()),
  );
  runtime.defineApis(location, 'location.', {
    assign: (/** @type {unknown} */ url) => navigate(url, failure('assign', 'Location', '')),
    replace: (/** @type {unknown} */ url) => navigate(url, failure('replace', 'Location', '')),
  });
  conform(location, 'location');
  defineAccessor(runtime.global, 'location', () => location, setHref);
  defineEventType('HashChangeEvent', { oldURL: '', newURL: '' });
  defineEventType('PopStateEvent', { state: null, hasUAVisualTransition: false });
}
