// What `require` and `import` find under a name that is not a file's.
/** @import { BuiltinModules, Host } from './types' */
import recording from 'real:node';
import { createEventsModule } from './events-module.js';
import { WORKING_FOLDER } from './process.js';

/** @typedef {Record<string, () => object>} Makers Each gives a module's exports. */

const ON_DEMAND = 'buffer crypto fs fs/promises path path/posix timers/promises util'.split(' ');

/**
 * @param {Host} host
 * @param {(importer: string) => unknown} createRequire
 * @returns {Host['builtin']}
 */
export function createBuiltinModules(host, createRequire) {
  const { runtime } = host;
  const { global } = runtime;
  /** @param {unknown} url */
  const fileURLToPath = (url) => decodeURIComponent(String(url).replace(/^file:\/\//, ''));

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
          createRequire(fileURLToPath(from).slice(WORKING_FOLDER.length + 1)),
      });
    },
    perf_hooks: () => ({ performance: global.performance }),
    process: () => host.process,
    timers: () => ({ ...host.timers.apis, promises: host.builtin('timers/promises') }),
    url: () => ({ URL: global.URL, URLSearchParams: global.URLSearchParams, fileURLToPath }),
  });
  const loadMakers = () => /** @type {Makers} */ (runtime.loadBundle('node-modules.js', host));
  for (const name of ON_DEMAND) makers[name] = () => loadMakers()[name]();

  /** @type {Record<string, unknown>} */
  const loaded = Object.create(null);
  return (specifier) => {
    const name = specifier.replace(/^node:/, '');
    if (!makers[name]) {
      const advice = ` ${recording.modules} `.replaceAll('node:', '').includes(` ${name} `)
        ? `These are simulated: ${Object.keys(makers).sort().join(', ')}.`
        : 'Packages cannot be installed here. A file of the program\'s own is loaded as "./name.js".';
      runtime.refuse(`The module "${specifier}"`, advice);
    }
    loaded[name] ??= runtime.surface.conform(makers[name](), `node:${name}`);
    return /** @type {BuiltinModules[typeof specifier]} */ (loaded[name]);
  };
}
