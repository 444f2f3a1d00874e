// How a page or a worker finds the modules that it imports.

import { engine } from '../../common/js/web-idl.js';
import { natives } from './natives.js';
import { ORIGIN, serve } from './network/server.js';

const NODE_MODULE =
  /^(node:|(fs|path|events|util|crypto|timers|os|http|https|process|stream|worker_threads|child_process)(\/|$))/;

/** @param {string} specifier */
function refuseWhatIsNotAFile(specifier) {
  if (NODE_MODULE.test(specifier)) {
    natives().offerNode();
    engine.refuse(`In a browser, the module "${specifier}"`, 'It belongs to Node: switch the host.');
  }
  if (!/^\.{0,2}\//.test(specifier)) {
    engine.refuse(`Importing "${specifier}"`, 'Only the program\'s own files can be imported: "./name.js".');
  }
  return undefined;
}

export function installModules() {
  engine.hooks.builtinModule = refuseWhatIsNotAFile;
  engine.hooks.importMeta = (file) => ({ url: `${ORIGIN}/${file}` });
  engine.hooks.fetchModule = (specifier, _importer, proceed) => {
    const { latency } = serve({ method: 'GET', url: specifier });
    natives().answerAfter(
      { kind: 'Request', queue: 'Network', api: 'import', detail: specifier },
      latency,
      proceed,
    );
  };
}
