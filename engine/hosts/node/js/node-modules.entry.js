// The built-in modules that most programs never load.
/** @import { Host, Runtime } from './types' */
import shapes from 'real:node/more';
import { createBuffer } from './modules/buffer/buffer.js';
import { createCrypto } from './modules/crypto.js';
import { createPath } from './modules/path.js';
import { createTimersPromises } from './modules/timers-promises.js';
import { createTypeChecks } from './modules/type-checks.js';
import { createUtil } from './modules/util.js';

/**
 * @param {Runtime} runtime
 * @param {Host} host
 * @returns {{modules: import('./builtin-modules.js').Makers}}
 */
export default function install(runtime, host) {
  runtime.surface.addShapes(shapes);
  const modules = {
    buffer: () => createBuffer(host),
    crypto: () => createCrypto(host),
    path: () => createPath(host),
    'path/posix': () => /** @type {object} */ (host.builtin('path')),
    'timers/promises': () => createTimersPromises(host),
    util: () => createUtil(host),
    'util/types': () => createTypeChecks(host),
  };
  return { modules };
}
