// The connections that a server can push to. Their classes are in a bundle that loads at its first use.

import { runtime } from '../../../common/js/web-idl.js';

/**
 * @typedef {object} Connection
 * @property {string} url
 * @property {(event: string, data: string) => void} onMessage `event` is empty unless the server named one.
 * @property {() => void} onEnd The server has closed it.
 */

/** @type {Connection[]} */
const open = [];

export const hasOpenConnection = () => open.length > 0;

/**
 * @param {string} kind "message" or "disconnect"
 * @param {string} target A part of a URL, and perhaps the name of an event.
 * @param {string} text
 */
export function receive(kind, target, text) {
  const [part, event = ''] = target.split(/\s+/);
  const addressed = open.filter(({ url }) => url.includes(part));
  if (addressed.length === 0) runtime.note('browser.noConnection', part);
  for (const connection of addressed) {
    if (!open.includes(connection)) continue;
    if (kind === 'message') connection.onMessage(event, text);
    else connection.onEnd();
  }
}
