// How the variables panel shows the standard objects whose contents are not in their properties.

import { call, uncurry } from './library/primordials.js';

/** @param {import('./runtime').Runtime} runtime */
export function installPreviews({ describeAs, library, natives, promises }) {
  const toIsoString = uncurry(Date.prototype.toISOString);
  describeAs(Date.prototype, (date) => toIsoString(date));
  describeAs(
    RegExp.prototype,
    (pattern) => `/${natives.regExpSource(pattern)}/${library.flagLettersOf(pattern)}`,
  );
  describeAs(promises.Promise.prototype, (promise, preview) => {
    const { state = 'pending', value } = promises.stateOf(promise) ?? {};
    return `Promise {<${state}>${state === 'pending' ? '' : ` ${preview(value)}`}}`;
  });
  for (const type of [Number, String, Boolean]) {
    const { name, prototype } = type;
    const { valueOf } = prototype;
    describeAs(prototype, (box, preview) => `${name} {${preview(call(valueOf, box))}}`);
  }
}
