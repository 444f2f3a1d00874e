// What the patched package calls in place of `process`.
/** @import { Callable, Chore } from '../../types' */
import host from 'given:host';
import { inTick } from '../../modules/chores.js';

export { AT_ONCE } from '../../modules/awaiting.js';
export { keepingContext } from '../../modules/chores.js';
export { noteReadable, noteWritable } from '../../modules/streams/levels.js';

const { runtime } = host;

/** @type {(chore: Chore, run: Callable, ...args: unknown[]) => void} */
export const tick = (chore, run, ...args) => inTick(chore, () => runtime.apply(run, undefined, args));

/** @type {(event: string, run: Callable, ...args: unknown[]) => void} */
export const tickToEmit = (event, run, ...args) =>
  inTick('emit', () => runtime.apply(run, undefined, args), event);

/** @type {(run: Callable, ...args: unknown[]) => void} */
export const nextTick = (run, ...args) => tick('callBack', run, ...args);

/** A function that the program's own `write` or `transform` is given. @param {Callable} callback */
export const handOut = (callback) => runtime.api('callback', callback);

/** @param {{_isStdio?: boolean}} stream */
export const isStdio = (stream) => stream._isStdio === true;
