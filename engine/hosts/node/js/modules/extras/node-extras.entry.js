// The small modules that lectures use beside servers and streams.
import host from 'given:host';
import shapes from 'real:node/more';
import { createAsyncHooks } from './async-hooks.js';
import { createDns, createDnsPromises } from './dns.js';
import { createOs } from './os.js';
import { createPerfHooks } from './perf-hooks.js';
import { createQueryString } from './querystring.js';
import { createUrl } from './url.js';

export default function extras() {
  host.runtime.surface.addShapes(shapes);
  return {
    modules: {
      async_hooks: createAsyncHooks,
      dns: createDns,
      'dns/promises': createDnsPromises,
      os: createOs,
      perf_hooks: createPerfHooks,
      querystring: createQueryString,
      url: createUrl,
    },
  };
}
