// The built-in modules that most programs never load.
/** @import { Host, Runtime } from './types' */
import shapes from 'real:node/more';
import { createBuffer } from './modules/buffer/buffer.js';
import { createCrypto } from './modules/crypto.js';
import { createFs } from './modules/fs.js';
import { createPath } from './modules/path.js';
import { createTimersPromises } from './modules/timers-promises.js';
import { createUtil } from './modules/util.js';

/**
 * @param {Runtime} runtime
 * @param {Host} host
 * @returns {import('./builtin-modules.js').Makers}
 */
export default function modules(runtime, host) {
  runtime.surface.addShapes(shapes);
  return {
    buffer: () => createBuffer(host),
    crypto: () => createCrypto(host),
    fs: () => createFs(host),
    'fs/promises': () => /** @type {object} */ (host.builtin('fs').promises),
    path: () => createPath(host),
    'path/posix': () => /** @type {object} */ (host.builtin('path')),
    'timers/promises': () => createTimersPromises(host),
    util: () => createUtil(host),
  };
}
