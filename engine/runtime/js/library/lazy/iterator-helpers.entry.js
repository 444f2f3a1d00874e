// Iterator.from, and the methods that every iterator inherits. https://tc39.es/ecma262/#sec-iterator-objects

import { markMethods } from '../built-in-calls.js';
import { apply, connect, defineMembers, runtime } from '../kit.js';
import {
  closeIterator,
  closeQuietly,
  incompatible,
  integerOf,
  isObject,
  mention,
  propertyOf,
  requireFunction,
  step,
  toNumber,
} from '../operations.js';

/** @import { Members, SomeFunction } from '../../values' */

/** @typedef {{value?: unknown} | undefined} Item Undefined at the end. */

/** An iterator that is being read. */
class Source {
  /** @param {unknown} iterator */
  constructor(iterator) {
    if (!isObject(iterator)) throw new TypeError('Iterator helper called on non-object');
    this.iterator = iterator;
    this.next = iterator.next;
    this.count = 0;
  }

  read() {
    return step(this.iterator, this.next);
  }

  /** Calls the program's callback with these arguments and a count. @param {SomeFunction} callback @param {unknown[]} args */
  ask(callback, args) {
    args[args.length] = this.count++;
    try {
      return apply(callback, undefined, args);
    } catch (error) {
      closeQuietly(this.iterator);
      throw error;
    }
  }

  close() {
    closeIterator(this.iterator);
  }

  /** The first item for which the test answers `verdict`. @param {SomeFunction} test @param {boolean} verdict */
  search(test, verdict) {
    for (let item = this.read(); item; item = this.read()) {
      const { value } = item;
      if (!!this.ask(test, [value]) === verdict) return { value };
    }
    return undefined;
  }
}

/** @typedef {{source?: Source, read: () => Item}} Helper It has no source once it has ended. */

/** @type {(state: Helper) => unknown} */
let makeHelper;

function defineHelper() {
  const { make, stateOf, prototype } = runtime.library.defineIterator(
    'Iterator Helper',
    (/** @type {Helper} */ state) => {
      const item = state.source && state.read();
      if (!item) state.source = undefined;
      return { value: item?.value, done: !item };
    },
  );
  defineMembers(prototype, 0, {
    return() {
      const state = stateOf(this);
      if (!state) throw incompatible('Iterator Helper.prototype.return', this);
      const { source } = state;
      state.source = undefined;
      source?.close();
      return { value: undefined, done: true };
    },
  });
  markMethods(prototype, '', 'iteration');
  makeHelper = make;
}

/** @param {unknown} value */
function limitOf(value) {
  const limit = toNumber(value);
  if (limit !== limit || integerOf(limit) < 0) throw new RangeError(`${mention(value)} must be positive`);
  return integerOf(limit);
}

/** GetIteratorFlattenable. @param {unknown} value */
function iteratorOf(value) {
  const method = propertyOf(value, Symbol.iterator);
  if (method === undefined || method === null) return value;
  requireFunction(method);
  return apply(method, value, []);
}

/** @type {(self: unknown, test: unknown, verdict: boolean) => Item} */
function searchAndClose(self, test, verdict) {
  requireFunction(test);
  const source = new Source(self);
  const found = source.search(test, verdict);
  if (found) source.close();
  return found;
}

/** @type {Members} */
const methods = {
  reduce(combine, initial) {
    requireFunction(combine);
    const source = new Source(this);
    let total = initial;
    if (arguments.length < 2) {
      const first = source.read();
      if (!first) throw new TypeError('Reduce of a done iterator with no initial value');
      total = first.value;
      source.count++;
    }
    for (let item = source.read(); item; item = source.read())
      total = source.ask(combine, [total, item.value]);
    return total;
  },
  toArray() {
    const source = new Source(this);
    const list = [];
    for (let item = source.read(); item; item = source.read()) list[list.length] = item.value;
    return list;
  },
  forEach(visit) {
    requireFunction(visit);
    const source = new Source(this);
    for (let item = source.read(); item; item = source.read()) source.ask(visit, [item.value]);
  },
  some(test) {
    return searchAndClose(this, test, true) !== undefined;
  },
  every(test) {
    return searchAndClose(this, test, false) === undefined;
  },
  find(test) {
    return searchAndClose(this, test, true)?.value;
  },
  map(transform) {
    requireFunction(transform);
    const source = new Source(this);
    const read = () => {
      const item = source.read();
      return item && { value: source.ask(transform, [item.value]) };
    };
    return makeHelper({ source, read });
  },
  filter(test) {
    requireFunction(test);
    const source = new Source(this);
    return makeHelper({ source, read: () => source.search(test, true) });
  },
  take(count) {
    let left = limitOf(count);
    const source = new Source(this);
    const read = () => {
      if (left-- > 0) return source.read();
      source.close();
      return undefined;
    };
    return makeHelper({ source, read });
  },
  drop(count) {
    let left = limitOf(count);
    const source = new Source(this);
    const read = () => {
      for (; left > 0; left--) if (!source.read()) return undefined;
      return source.read();
    };
    return makeHelper({ source, read });
  },
  flatMap(transform) {
    requireFunction(transform);
    const source = new Source(this);
    /** @type {Source | undefined} */
    let inner;
    const read = () => {
      for (;;) {
        const item = inner?.read();
        if (item) return item;
        const outer = source.read();
        if (!outer) return undefined;
        const mapped = source.ask(transform, [outer.value]);
        if (!isObject(mapped)) throw new TypeError('Iterator.prototype.flatMap called on non-object');
        inner = new Source(iteratorOf(mapped));
      }
    };
    return makeHelper({ source, read });
  },
};

/** @param {unknown} value */
function from(value) {
  if (!isObject(value) && typeof value !== 'string')
    throw new TypeError('Iterator.from called on non-object');
  const iterator = iteratorOf(value);
  if (iterator instanceof runtime.library.types.Iterator) return iterator;
  const source = new Source(iterator);
  return makeHelper({ source, read: () => source.read() });
}

/** @param {import('../../runtime').Runtime} runtime */
export default function iteratorHelpers(runtime) {
  connect(runtime);
  defineHelper();
  return { methods, statics: { from } };
}
