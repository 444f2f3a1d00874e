// The two helpers that lessons written for Loupe rely on.

import { addListener } from '../../../../common/js/listeners.js';
import { defineAccessor, runtime } from '../../../../common/js/web-idl.js';
import { serve } from '../../../../common/js/network/server.js';
import { dom } from '../lazy-dom.js';

/** @param {unknown} selector @param {unknown} type @param {unknown} callback */
function on(selector, type, callback) {
  if (typeof callback !== 'function')
    throw new TypeError('$.on(selector, event, callback) needs a function.');
  const targets = selector === 'document' ? [dom().document] : dom().findAll(String(selector));
  if (targets.length === 0) runtime.note('browser.noSuchElement', String(selector));
  for (const target of targets) addListener(target, { type: String(type), callback, capture: false });
}

/** @param {unknown} url */
function getSync(url) {
  const reply = serve({ method: 'GET', url: String(url) });
  runtime.block(reply.label, reply.latency);
  if (reply.fails) throw new TypeError(`Failed to load '${reply.url}'.`);
  return reply.body;
}

const refuse = () =>
  runtime.refuse(
    'Using jQuery without loading it',
    "Write import $ from 'jquery', or add its script tag to the page. Until then $ has only $.on and $.getSync.",
  );

export default function installLoupe() {
  const dollar = runtime.builtin('$', () => refuse());
  runtime.defineApis(dollar, '$.', { on, getSync }, { getSync: 'sync' });
  for (const name of ['ajax', 'get', 'post', 'getJSON', 'each', 'when', 'Deferred'])
    runtime.define(dollar, name, refuse);
  runtime.define(runtime.global, '$', dollar);
  // jQuery itself reads the name before it takes it.
  defineAccessor(
    runtime.global,
    'jQuery',
    () => (runtime.isInLibrary() ? undefined : refuse()),
    (value) => runtime.define(runtime.global, 'jQuery', value),
  );
}
