// https://html.spec.whatwg.org/multipage/server-sent-events.html

import services from 'given:connections';
import {
  constructionFailure,
  createInterface,
  declareSlots,
  printFields,
  runtime,
} from '../../../common/js/web-idl.js';
import { Link, parseOrThrow } from './link.js';

/** @import { HiddenSlots } from '../../../common/js/types' */

const { EventTarget, defineHandlers, defineTargetKind, fire } = services;

const NAME = 'EventSource';
const STATES = { CONNECTING: 0, OPEN: 1, CLOSED: 2 };
const RECONNECT_MS = 3000;

/** @type {HiddenSlots<{url: string, withCredentials: boolean, readyState: number, link: Link}>} */
const sourceSlots = declareSlots(NAME);

/** @param {EventSource} source @param {number} state @param {string} type */
function enter(source, state, type) {
  sourceSlots.of(source).readyState = state;
  fire(source, type);
}

/** @param {EventSource} source */
function reconnect(source) {
  const slots = sourceSlots.of(source);
  slots.link.after(RECONNECT_MS, () => {
    slots.link = connect(source, slots.url);
  });
  enter(source, STATES.CONNECTING, 'error');
}

/** @param {EventSource} source @param {string} url @returns {Link} */
const connect = (source, url) =>
  new Link(NAME, url, {
    onOpen: () => enter(source, STATES.OPEN, 'open'),
    onFailure: (isRefused) => (isRefused ? enter(source, STATES.CLOSED, 'error') : reconnect(source)),
    onMessage: ({ event, data }) =>
      fire(source, event, { data, origin: services.parseUrl(url).origin }, 'MessageEvent'),
    onEnd: () => reconnect(source),
  });

class EventSource extends EventTarget {
  /** @param {string} given @param {{withCredentials?: boolean} | null} [init] */
  constructor(given, init) {
    super();
    const complaint = constructionFailure(
      NAME,
      `Cannot open an EventSource to '${given}'. The URL is invalid.`,
    );
    const { href: url, protocol } = parseOrThrow(given, complaint);
    if (!/^https?:$/.test(protocol)) runtime.refuse(`An EventSource on a "${protocol}" URL`);
    const withCredentials = init?.withCredentials ?? false;
    sourceSlots.set(this, { url, withCredentials, readyState: STATES.CONNECTING, link: connect(this, url) });
  }

  close() {
    const slots = sourceSlots.of(this);
    slots.readyState = STATES.CLOSED;
    slots.link.drop();
  }
}

export function createEventSource() {
  const { prototype } = EventSource;
  sourceSlots.expose(prototype, ['url', 'withCredentials', 'readyState']);
  defineHandlers(prototype, ['open', 'message', 'error']);
  defineTargetKind(prototype, { label: () => 'source' });
  printFields(prototype, ['url', 'readyState']);
  Object.assign(prototype, STATES);
  return createInterface(NAME, Object.assign(EventSource, STATES), { prefix: 'source.' });
}
