// How a page or a worker finds the modules that it imports.

import { outcomeNatives } from '../../../common/js/outcome.js';
import { runtime } from '../../../common/js/web-idl.js';
import { networkNatives } from '../../../common/js/network/natives.js';
import { ORIGIN, readFileAt, serve } from '../../../common/js/network/server.js';

/** @import { Libraries, LibraryHost } from '../../../common/js/libraries/libraries.entry.js' */

const NODE_MODULE =
  /^(node:|(fs|path|events|util|crypto|timers|os|http|https|process|stream|worker_threads|child_process)(\/|$))/;

let hasImportMap = false;

/** @param {string} specifier */
const isPath = (specifier) => /^\.{0,2}\/(?!\/)/.test(specifier);

/** @param {string} specifier @returns {never} */
function refuseNodeModule(specifier) {
  outcomeNatives().offerOtherHost();
  return runtime.refuse(`In a browser, the module "${specifier}"`, 'It belongs to Node: switch the host.');
}

export function libraries() {
  /** @type {LibraryHost} */
  const host = {
    runtime,
    isNode: false,
    readFile: (file) => readFileAt(`/${encodeURI(file)}`),
    builtin: refuseNodeModule,
  };
  return /** @type {Libraries} */ (runtime.loadBundle('libraries.js', host));
}

/** @param {string} text */
export function addImportMap(text) {
  hasImportMap = true;
  libraries().addImportMap(text);
}

/** @param {string} specifier @param {string} importer */
function findPackage(specifier, importer) {
  if (NODE_MODULE.test(specifier) && !hasImportMap) refuseNodeModule(specifier);
  if (isPath(specifier) && !(specifier[0] === '.' && importer.includes('node_modules/'))) return undefined;
  return libraries().importInPage(specifier, importer);
}

export function installModules() {
  runtime.hooks.builtinModule = findPackage;
  runtime.hooks.importMeta = (file) => ({ url: `${ORIGIN}/${file}` });
  runtime.hooks.fetchModule = (specifier, _importer, proceed) => {
    const { latency } = serve({ method: 'GET', url: specifier, isLibrary: !isPath(specifier) });
    networkNatives().answerAfter(
      { kind: 'request', queue: 'network', api: 'import', detail: specifier },
      latency,
      proceed,
    );
  };
}
