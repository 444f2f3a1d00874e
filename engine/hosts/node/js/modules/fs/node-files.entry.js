// The `fs` module.
import host from 'given:host';
import shapes from 'real:node/more';
import { runOnPool } from '../pool.js';
import { pathOf, signalOf } from './arguments.js';
import { createFs } from './fs.js';
import { operationOf } from './operations.js';

export default function files() {
  host.runtime.surface.addShapes(shapes);
  return {
    modules: { fs: createFs, 'fs/promises': () => host.builtin('fs').promises },
    pathOf,
    signalOf,
    /** For Node's own code. @type {(name: string, args: unknown[], done: (error: unknown, result?: unknown) => void) => void} */
    run: (name, args, done) => runOnPool(host, operationOf(`fs.${name}`, name, args), undefined, done),
  };
}
