// getaddrinfo, on the pool. No name server is asked: every name but localhost gets an address kept for examples.
import host from 'given:host';
import { runOnPool } from '../pool.js';
import { systemErrorOf } from '../system-errors.js';

const { natives } = host;

export const LOOPBACK = '127.0.0.1';

const EXAMPLE_ADDRESSES = { 4: '192.0.2.1', 6: '2001:db8::1' };
const LOCAL_MS = 0.5;
const REMOTE_MS = 30;
const OCTET = '(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)';
const IPV4 = new RegExp(`^(${OCTET}\\.){3}${OCTET}$`);

/** @param {string} text */
function isIpv6(text) {
  const address = text.replace(/%[\w.:-]+$/, '');
  const tail = address.slice(address.lastIndexOf(':') + 1);
  const halves = (IPV4.test(tail) ? address.replace(tail, '0:0') : address).split('::');
  const groups = halves.flatMap((half) => (half === '' ? [] : half.split(':')));
  const isWhole = halves.length === 2 ? groups.length < 8 : halves.length === 1 && groups.length === 8;
  return isWhole && groups.every((group) => /^[\da-f]{1,4}$/i.test(group));
}

/** 0 unless it is an address. @param {unknown} text */
export const familyOf = (text) => (IPV4.test(`${text}`) ? 4 : isIpv6(`${text}`) ? 6 : 0);

/** @param {string} name A name or an address. */
export const isThisMachine = (name) =>
  /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|::1?|::ffff:127\..*)$/i.test(name);

/** A URL has an IPv6 address in brackets. @param {{hostname: string}} url */
export const hostOf = ({ hostname }) => hostname.replace(/^\[|\]$/g, '');

/** @param {string} hostname */
export const notFound = (hostname) =>
  Object.assign(
    systemErrorOf('ENOTFOUND', 'getaddrinfo', () => `getaddrinfo ENOTFOUND ${hostname}`),
    { hostname },
  );

/** Such a name is known not to exist. @param {string} hostname */
export const isUnresolvable = (hostname) =>
  /\.invalid\.?$|^[^.]*$/i.test(hostname) && !isThisMachine(hostname);

/**
 * @param {{api?: string, hostname: string, family?: 4 | 6, callback?: unknown}} query
 * @param {(error: unknown, address?: unknown) => void} done
 */
export function lookUp({ api = 'dns.lookup', hostname, family = 4, callback }, done) {
  const isLocal = isThisMachine(hostname);
  const rule = isLocal ? undefined : natives.networkRule(hostname);
  function work() {
    if (isLocal) return family === 4 ? LOOPBACK : '::1';
    if (rule?.fails || isUnresolvable(hostname)) throw notFound(hostname);
    return EXAMPLE_ADDRESSES[family];
  }
  const trips = [{ name: 'getaddrinfo', ms: isLocal ? LOCAL_MS : (rule?.latency ?? REMOTE_MS), work }];
  runOnPool(host, { api, subject: isLocal ? hostname : `${hostname} (simulated)`, trips }, callback, done);
}
