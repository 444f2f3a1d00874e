// Picks a bundle's part of the Web IDL: the members that it names, of the interfaces that it names.

import { readWebIdl } from './web-idl.mjs';

/** @import { Member, Type } from '../../hosts/common/js/idl/idl' */

/** Any bundle may define a global function. */
const SCOPES = ['Window', 'WorkerGlobalScope', 'DedicatedWorkerGlobalScope'];
/** The one API that the runtime defines for every host. */
const OF_RUNTIME = 'queueMicrotask';
/** The window's first bundle names these only to load the DOM, whose bundle names the last as well. */
const OF_DOM = /^(HTML\w*|Node|Element|Document\w*|Text|Comment|CharacterData)$/;
const ONLY_IN_DOM = 'appendChild';

/** @param {Member} member */
const typesIn = ({ setter, overloads = [] }) =>
  setter ? [setter] : overloads.flat().map(({ type }) => type);

/** @param {Set<string>} words @param {string} cacheFolder */
export async function signaturesFor(words, cacheFolder) {
  const idl = await readWebIdl(cacheFolder);
  /** @type {import('../../hosts/common/js/idl/idl').Signatures} */
  const data = { interfaces: {}, types: {} };

  /** @param {Type} type */
  function addType({ name, of = [] }) {
    of.forEach(addType);
    if (!Object.hasOwn(idl.types, name) || name in data.types) return;
    const definition = idl.types[name];
    // A program may pass an event or a request as an `Init`. What nothing reads is left unread, or it would be refused.
    const fields = definition.fields?.filter(
      (field) =>
        !name.endsWith('Init') || words.has(field.name) || idl.types[field.type.name]?.kind === 'enum',
    );
    data.types[name] = JSON.stringify({ ...definition, fields });
    for (const field of fields ?? []) addType(field.type);
  }

  for (const [name, members] of Object.entries(idl.interfaces)) {
    if (!(words.has(name) || SCOPES.includes(name)) || (OF_DOM.test(name) && !words.has(ONLY_IN_DOM)))
      continue;
    for (const [key, member] of Object.entries(members)) {
      if (!words.has(key.replace('static ', '')) && key !== OF_RUNTIME) continue;
      data.interfaces[name] = { ...data.interfaces[name], [key]: JSON.stringify(member) };
      typesIn(member).forEach(addType);
    }
  }
  return { data, inputs: [] };
}
