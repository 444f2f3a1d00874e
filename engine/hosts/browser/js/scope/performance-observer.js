// PerformanceObserver is a bundle of its own, which loads at its first use.

import { domException } from '../../../common/js/dom-exception.js';
import { listenForEntries, pastEntries } from '../../../common/js/performance.js';
import { runtime } from '../../../common/js/web-idl.js';

/** The modules that have state, which the other bundle must share and not copy. */
const services = { domException, listenForEntries, pastEntries };

/** @typedef {typeof services} ObserverServices */

const load = () =>
  /** @type {Record<string, unknown>} */ (runtime.loadBundle('performance-observer.js', services));

export function installPerformanceObserver() {
  for (const name of ['PerformanceObserver', 'PerformanceObserverEntryList'])
    runtime.lazyGlobal(name, () => load()[name]);
}
