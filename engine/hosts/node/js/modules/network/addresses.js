// The arguments of `connect` and `listen`.
/** @import { LearnerObject } from '../../types' */
import host from 'given:host';
import { codedError, describeReceived, invalidArgument } from '../../errors.js';

const { runtime } = host;

/** (options, callback) or (port, host, callback). @param {unknown[]} args */
export function endpointOf(args) {
  const [first, second] = args;
  const last = args[args.length - 1];
  const isPath = typeof first === 'string' && !(Number(first) >= 0);
  /** @type {LearnerObject} */
  const options =
    typeof first === 'object' && first !== null
      ? { ...first }
      : isPath
        ? { path: first }
        : {
            port: typeof first === 'function' ? undefined : first,
            host: typeof second === 'string' ? second : undefined,
          };
  if (options.path) runtime.refuse('A Unix domain socket', 'Use a port.');
  for (const name of ['fd', 'handle', 'onread', 'lookup', 'blockList'])
    if (options[name] !== undefined) runtime.refuse(`The "${name}" option of a socket`);
  return { options, callback: typeof last === 'function' ? last : undefined };
}

/** @param {unknown} given @param {string} name */
export function portOf(given, name) {
  if (typeof given !== 'number' && typeof given !== 'string')
    throw invalidArgument(runtime, 'options.port', 'one of type number or string', given);
  const port = given === '' ? -1 : Number(given);
  if (port >>> 0 === port && port < 65536) return port;
  const message = `${name} should be >= 0 and < 65536. Received ${describeReceived(runtime, given)}.`;
  throw codedError(RangeError, 'ERR_SOCKET_BAD_PORT', message);
}

/** @param {string} address @param {number} port */
export const addressOf = (address, port) => ({
  address,
  family: address.includes(':') ? 'IPv6' : 'IPv4',
  port,
});
