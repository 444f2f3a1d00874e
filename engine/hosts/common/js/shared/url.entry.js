// URL and URLSearchParams. The library parses; this adds object URLs and the console's view.

import { URL, URLSearchParams } from 'whatwg-url-minimum';
import { conform, connect, markAsPlatformObject, printAs, printFields, runtime } from '../web-idl.js';
import { blobSlots } from './blob-slots.js';
import { addObjectUrl, revokeObjectUrl } from './object-urls.js';

/** @import { Shared } from './index.js' */

const FIELDS = 'href origin protocol username password host hostname port pathname search searchParams hash';

/** @param {Shared} shared */
function createUrlType(shared) {
  /** @this {object} @param {unknown} input @param {unknown} base */
  function type(input, base) {
    const url = URL.parse(String(input), base === undefined ? base : String(base));
    if (url === null) {
      throw runtime.apiDialect.invalidUrl(input, base !== undefined && !URL.canParse(String(base)));
    }
    return Object.setPrototypeOf(url, Object.getPrototypeOf(this));
  }
  type.prototype = URL.prototype;
  const exposed = runtime.apiConstructor('URL', type, 1);
  runtime.define(URL.prototype, 'constructor', exposed);
  runtime.defineApis(exposed, 'URL.', {
    parse: URL.parse,
    canParse: URL.canParse,
    createObjectURL(/** @type {unknown} */ blob) {
      const bytes = shared.load('bytes.js');
      const url = runtime.apiDialect.objectUrlPrefix + bytes.randomUuid();
      addObjectUrl(url, blobSlots.of(blob));
      return url;
    },
    revokeObjectURL(/** @type {string} */ url) {
      revokeObjectUrl(String(url));
    },
  });
  return exposed;
}

/** @param {import('../web-idl.js').Runtime} runtime @param {Shared} shared */
export default function installUrl(runtime, shared) {
  connect(runtime);
  // The library keeps its own state, so these have no slots.
  for (const { prototype } of [URL, URLSearchParams]) markAsPlatformObject(prototype);
  const searchParams = runtime.apiConstructor('URLSearchParams', URLSearchParams, 0);
  runtime.define(URLSearchParams.prototype, 'constructor', searchParams);

  printFields(URL.prototype, FIELDS.split(' '));
  printAs(URLSearchParams.prototype, function (_depth, _options, inspect) {
    const pairs = Array.from(
      this,
      (/** @type {string[]} */ pair) => `${inspect(pair[0])} => ${inspect(pair[1])}`,
    );
    return pairs.length === 0 ? 'URLSearchParams {}' : `URLSearchParams { ${pairs.join(', ')} }`;
  });
  runtime.describeAs(URL.prototype, () => 'URL');
  runtime.describeAs(URLSearchParams.prototype, () => 'URLSearchParams');
  return {
    URL: conform(createUrlType(shared), 'URL'),
    URLSearchParams: conform(searchParams, 'URLSearchParams'),
  };
}
