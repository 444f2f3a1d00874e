// WebSocket and EventSource are a bundle of their own, which loads at their first use.

import { fire } from '../../../../common/js/dispatch.js';
import { domException } from '../../../../common/js/dom-exception.js';
import { defineEventType } from '../../../../common/js/event.js';
import { defineHandlers, EventTarget } from '../../../../common/js/event-target.js';
import { defineTargetKind } from '../../../../common/js/listeners.js';
import { ORIGIN, parseUrl } from '../../../../common/js/network/server.js';
import { runtime } from '../../../../common/js/web-idl.js';
import { connections } from '../connections.js';

/** The modules that have state, which the other bundle must share and not copy. */
const services = {
  EventTarget,
  ORIGIN,
  connections,
  defineHandlers,
  defineTargetKind,
  domException,
  fire,
  parseUrl,
};

/** @typedef {typeof services} ConnectionServices */

const load = () => /** @type {Record<string, unknown>} */ (runtime.loadBundle('connections.js', services));

export default function installConnections() {
  defineEventType('CloseEvent', { wasClean: false, code: 0, reason: '' });
  for (const name of ['WebSocket', 'EventSource']) runtime.lazyGlobal(name, () => load()[name]);
}
