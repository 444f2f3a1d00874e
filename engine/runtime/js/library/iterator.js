// %IteratorPrototype%, and the iterators of arrays and strings.

import {
  create,
  defineLazyMethods,
  defineMembers,
  defineReadOnly,
  getPrototypeOf,
  makeConstructor,
  runtime,
} from './kit.js';
import { markOpaque } from './opaque.js';
import {
  incompatible,
  lengthOf,
  recognizeArrayIteration,
  requireObjectCoercible,
  stringOf,
} from './operations.js';
import { codePointAt, hasOwn, slice } from './primordials.js';

/** @import { Hiding, LearnerObject } from '../values' */

/** @typedef {'keys' | 'values' | 'entries'} View */

const IteratorPrototype = {};

/**
 * Defines a kind of iterator.
 * @template State
 * @param {string} tag
 * @param {(state: State) => {value: unknown, done: boolean}} advance
 * @returns {import('./library').IteratorKind<State>}
 */
export function defineIterator(tag, advance) {
  const key = runtime.hiddenKey(tag);
  const prototype = create(IteratorPrototype);
  defineReadOnly(prototype, Symbol.toStringTag, tag);
  markOpaque(prototype, (value) => hasOwn(value, key) && `[object ${tag}]`);
  defineMembers(prototype, 0, {
    next() {
      const state = /** @type {Hiding<State> | undefined} */ (this)?.[key];
      if (state === undefined) throw incompatible(`${tag}.prototype.next`, this);
      return advance(state);
    },
  });
  return {
    prototype,
    make(state) {
      const iterator = create(prototype);
      iterator[key] = state;
      return iterator;
    },
    stateOf: (iterator) => /** @type {Hiding<State> | undefined} */ (iterator)?.[key],
  };
}

function installArrayIterator() {
  const { make } = defineIterator(
    'Array Iterator',
    (/** @type {{list: LearnerObject | undefined, view: View, at: number}} */ state) => {
      const { list, view } = state;
      if (list === undefined || state.at >= lengthOf(list)) {
        state.list = undefined;
        return { value: undefined, done: true };
      }
      const at = state.at++;
      if (view === 'values') return { value: list[at], done: false };
      return { value: view === 'keys' ? at : [at, list[at]], done: false };
    },
  );
  for (const view of /** @type {View[]} */ (['entries', 'keys', 'values'])) {
    defineMembers(Array.prototype, 0, {
      [view]() {
        return make({ list: requireObjectCoercible(this), view, at: 0 });
      },
    });
  }
  const { values } = Array.prototype;
  runtime.define(Array.prototype, Symbol.iterator, values);

  const prototype = /** @type {LearnerObject} */ (getPrototypeOf([].values()));
  const { next } = prototype;
  recognizeArrayIteration(
    (method) => method === values && prototype.next === next && !('return' in prototype),
  );
}

function installStringIterator() {
  const { make } = defineIterator('String Iterator', (/** @type {{text: string, at: number}} */ state) => {
    const { text, at } = state;
    if (at >= text.length) return { value: undefined, done: true };
    state.at += codePointAt(text, at) > 0xffff ? 2 : 1;
    return { value: slice(text, at, state.at), done: false };
  });
  defineMembers(String.prototype, 0, {
    [Symbol.iterator]() {
      requireObjectCoercible(this);
      return make({ text: stringOf(this), at: 0 });
    },
  });
}

export function installIterators() {
  /** @this {unknown} */
  function construct() {
    // A subclass in one of our own bundles calls this without `new`.
    if (!(this instanceof construct)) throw new TypeError("Constructor Iterator requires 'new'");
    if (getPrototypeOf(this) === IteratorPrototype) {
      throw new TypeError('Abstract class Iterator not directly constructable');
    }
  }
  const Iterator = makeConstructor('Iterator', 0, construct, IteratorPrototype);
  runtime.define(runtime.global, 'Iterator', Iterator);
  defineMembers(IteratorPrototype, 0, {
    [Symbol.iterator]() {
      return this;
    },
  });
  runtime.define(IteratorPrototype, Symbol.toStringTag, 'Iterator');
  defineLazyMethods(Iterator, 'iterator-helpers.js', 'statics', { from: 1 });
  defineLazyMethods(IteratorPrototype, 'iterator-helpers.js', 'methods', {
    reduce: 1,
    toArray: 0,
    forEach: 1,
    some: 1,
    every: 1,
    find: 1,
    map: 1,
    filter: 1,
    take: 1,
    drop: 1,
    flatMap: 1,
  });
  installArrayIterator();
  installStringIterator();
}
