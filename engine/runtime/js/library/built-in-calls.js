// Marks the standard's functions, so that their calls are seen on the stack: see stack/built_ins.h.

import { getOwnPropertyDescriptor, natives, ownKeys, runtime } from './kit.js';

/**
 * @param {object} owner
 * @param {string} [prefix] Comes before each name on the drawn stack.
 * @param {import('../../../enums').BuiltInKind} [kind]
 */
export function markMethods(owner, prefix = '', kind = 'plain') {
  for (const key of ownKeys(owner)) {
    const method = key === 'constructor' ? undefined : getOwnPropertyDescriptor(owner, key)?.value;
    if (typeof method !== 'function' || key === 'prototype') continue;
    runtime.markBuiltIn(
      method,
      typeof key === 'symbol' ? `[${natives.symbolDescription(key)}]` : prefix + key,
      kind,
    );
  }
}

/** A constructor with all its methods. @param {{name: string, prototype: object}} type */
export function markType(type) {
  runtime.markBuiltIn(type, type.name, 'plain');
  markMethods(type, `${type.name}.`);
  markMethods(type.prototype);
}
