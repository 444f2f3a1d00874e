// dns.lookup. The other functions of `dns` ask a name server, and are not simulated.
import host from 'given:host';
import { invalidValue, requireFunction, requireString } from '../../errors.js';
import { asFields, exportApis } from '../../members.js';
import { inTick } from '../chores.js';
import { familyOf, lookUp } from '../network/lookup.js';

const { runtime } = host;

/** @type {Record<string, 4 | 6 | undefined>} */
const FAMILIES = { 0: 4, 4: 4, 6: 6, IPv4: 4, IPv6: 6 };

/**
 * @param {{api: string, hostname: unknown, options: unknown, callback?: unknown}} query
 * @param {(error: unknown, found?: {address: unknown, family: number}, wantsAll?: unknown) => void} done
 * @param {(run: () => void) => void} whenKnown For a name that is an address already.
 */
function find({ api, hostname, options, callback }, done, whenKnown) {
  requireString(runtime, hostname, 'hostname');
  const { family: asked = 0, all } =
    typeof options === 'number' ? { family: options, all: false } : asFields(options);
  const family = FAMILIES[`${asked}`];
  if (!family) throw invalidValue(runtime, 'options.family', asked, 'must be one of: 0, 4, 6');
  if (familyOf(hostname) !== 0)
    whenKnown(() => done(null, { address: hostname, family: familyOf(hostname) }, all));
  else lookUp({ api, hostname, family, callback }, (error, address) => done(error, { address, family }, all));
}

/** @param {unknown} hostname @param {unknown[]} rest */
function lookup(hostname, ...rest) {
  const callback = rest.pop();
  requireFunction(runtime, callback);
  find(
    { api: 'dns.lookup', hostname, options: rest[0], callback },
    (error, found, wantsAll) =>
      runtime.callBack(
        callback,
        undefined,
        error ? [error] : wantsAll ? [null, [found]] : [null, found?.address, found?.family],
      ),
    (run) => inTick('callBack', run),
  );
}

export const createDnsPromises = () =>
  exportApis(runtime, 'dns.promises.', {
    lookup(hostname, options) {
      const { promise, resolve, reject } = runtime.promises.defer('dns.promises.lookup');
      find(
        { api: 'dns.promises.lookup', hostname, options },
        (error, found, wantsAll) => (error ? reject(error) : resolve(wantsAll ? [found] : found)),
        (run) => run(),
      );
      return promise;
    },
  });

export function createDns() {
  const dns = exportApis(runtime, 'dns.', { lookup, promises: host.builtin('dns/promises') });
  runtime.define(dns.lookup, runtime.hiddenKey('promisifiedFields'), ['address', 'family']);
  return dns;
}
