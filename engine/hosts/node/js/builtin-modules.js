// What `require` and `import` find under a name that is not a file's.
/** @import { BuiltinModules, Bundles, Host } from './types' */
import recording from 'real:node';
import { createEventsModule } from './events-module.js';
import { exportApis } from './members.js';
import { WORKING_FOLDER } from './process.js';

/** @typedef {Record<string, () => unknown>} Makers Each gives a module's exports. */

/** @type {Partial<Record<keyof Bundles, string>>} The modules that each bundle has. */
const ON_DEMAND = {
  'node-assert.js': 'assert assert/strict',
  'node-extras.js': 'async_hooks dns dns/promises os perf_hooks querystring url',
  'node-files.js': 'fs fs/promises',
  'node-modules.js': 'buffer crypto path path/posix timers/promises util util/types',
  'node-net.js': 'http https net',
  'node-streams.js': 'readline readline/promises stream stream/consumers stream/promises string_decoder',
  'node-threads.js': 'worker_threads',
  'node-zlib.js': 'zlib',
};

/** Whether the real Node has it. @param {string} specifier */
export const isBuiltin = (specifier) =>
  specifier.startsWith('node:') || ` ${recording.modules} `.includes(` ${specifier} `);

/**
 * A library often requires a module that it needs only on some paths, or tests for its members.
 * @param {Host['runtime']} runtime
 * @param {string} name
 * @returns {object}
 */
function createAbsentModule(runtime, name) {
  /** @type {ProxyHandler<object>} */
  const traps = {
    get(target, key) {
      if (key in target || typeof key !== 'string' || key === '__esModule') return Reflect.get(target, key);
      const label = `${name}.${key}`;
      return runtime.isInLibrary() ? runtime.noteAbsence(label) : runtime.refuse(label);
    },
  };
  return new /** @type {ProxyConstructor} */ (runtime.global.Proxy)({}, traps);
}

/**
 * @param {Host} host
 * @param {(importer: string) => unknown} createRequire
 * @returns {Host['builtin']}
 */
export function createBuiltinModules(host, createRequire) {
  const { runtime } = host;
  const { global } = runtime;

  /** @type {Makers} */
  const makers = Object.assign(Object.create(null), {
    console: () => global.console,
    events: () => createEventsModule(host),
    module() {
      function Module() {
        runtime.refuse('new Module()');
      }
      return Object.assign(Module, {
        Module,
        createRequire: (/** @type {unknown} */ from) =>
          createRequire(
            decodeURIComponent(String(from).replace(/^file:\/\//, '')).slice(WORKING_FOLDER.length + 1),
          ),
      });
    },
    process: () => host.process,
    // All three standard streams are pipes.
    tty: () => exportApis(runtime, 'tty.', { isatty: () => false }),
    timers: () => ({ ...host.timers.apis, promises: host.builtin('timers/promises') }),
  });
  for (const [bundle, names] of Object.entries(ON_DEMAND)) {
    const load = () => /** @type {{modules: Makers}} */ (runtime.loadBundle(bundle, host));
    for (const name of names.split(' ')) makers[name] = () => load().modules[name]();
  }

  /** @type {Record<string, unknown>} */
  const loaded = Object.create(null);
  return (specifier) => {
    const name = specifier.replace(/^node:/, '');
    if (!makers[name] && runtime.isInLibrary())
      return /** @type {BuiltinModules[typeof specifier]} */ (createAbsentModule(runtime, name));
    if (!makers[name])
      runtime.refuse(
        `The module "${specifier}"`,
        `These are simulated: ${Object.keys(makers).sort().join(', ')}.`,
      );
    loaded[name] ??= runtime.surface.conform(Object(makers[name]()), `node:${name}`);
    return /** @type {BuiltinModules[typeof specifier]} */ (loaded[name]);
  };
}
