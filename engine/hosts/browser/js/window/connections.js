// Hands what a server pushes to the connections that it is meant for.

import { runtime } from '../../../common/js/web-idl.js';

/** @type {import('../connections/link.js').Link[]} Those that are open, or opening. */
export const connections = [];

export const hasOpenConnection = () => connections.length > 0;

/**
 * @param {'message' | 'disconnect'} kind
 * @param {string} target A part of a URL, and perhaps the name of an event.
 * @param {string} data
 */
export function receive(kind, target, data) {
  const [part, event = 'message'] = target.split(/\s+/);
  const addressed = connections.filter(({ address }) => address.includes(part));
  if (addressed.length === 0) runtime.note('browser.noConnection', part);
  for (const link of addressed) link.receive(kind === 'message' ? { event, data } : undefined);
}
