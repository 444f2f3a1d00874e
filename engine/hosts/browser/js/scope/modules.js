// How a page or a worker finds the modules that it imports.

import { outcomeNatives } from '../../../common/js/outcome.js';
import { runtime } from '../../../common/js/web-idl.js';
import { networkNatives } from '../../../common/js/network/natives.js';
import { ORIGIN, serve } from '../../../common/js/network/server.js';

const NODE_MODULE =
  /^(node:|(fs|path|events|util|crypto|timers|os|http|https|process|stream|worker_threads|child_process)(\/|$))/;

/** @param {string} specifier */
function refuseWhatIsNotAFile(specifier) {
  if (NODE_MODULE.test(specifier)) {
    outcomeNatives().offerOtherHost();
    runtime.refuse(`In a browser, the module "${specifier}"`, 'It belongs to Node: switch the host.');
  }
  if (!/^\.{0,2}\//.test(specifier)) {
    runtime.refuse(`Importing "${specifier}"`, 'Only the program\'s own files can be imported: "./name.js".');
  }
  return undefined;
}

export function installModules() {
  runtime.hooks.builtinModule = refuseWhatIsNotAFile;
  runtime.hooks.importMeta = (file) => ({ url: `${ORIGIN}/${file}` });
  runtime.hooks.fetchModule = (specifier, _importer, proceed) => {
    const { latency } = serve({ method: 'GET', url: specifier });
    networkNatives().answerAfter(
      { kind: 'request', queue: 'network', api: 'import', detail: specifier },
      latency,
      proceed,
    );
  };
}
