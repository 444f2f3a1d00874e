// The "at async" lines of an error's stack. Like V8, this starts at the promise that the running job will settle,
// and goes from promise to promise for as long as each has one reaction: https://v8.dev/docs/stack-trace-api

import { inputOf } from './combinators.js';
import { core, latestReaction, promiseResolvedBy, soleReactionOf } from './operations.js';

/** @import { Capability, Reaction } from './operations.js' */
/** @import { Waiter } from '../runtime' */

/** @param {Reaction} reaction */
const waiterOf = ({ derived }) =>
  derived !== undefined && !core.isPromise(derived) && 'run' in derived ? derived : undefined;

/** The promise that gets what comes of the reaction. @param {Reaction} reaction @returns {unknown} */
function outcomeOf(reaction) {
  const { derived } = reaction;
  if (derived === undefined || core.isPromise(derived)) return derived;
  const waiter = waiterOf(reaction);
  return waiter ? waiter.promise() : /** @type {Capability} */ (derived).promise;
}

/** @param {number} room For so many lines. */
export function awaitingCalls(room) {
  if (latestReaction?.job !== core.runningJob()) return '';
  let text = '';
  let reaction = soleReactionOf(outcomeOf(latestReaction));
  // Promises that wait for each other make a circle, which one of these two counts ends.
  for (let linksLeft = 1000; reaction !== undefined && room >= 1 && linksLeft > 0; linksLeft--) {
    /** @type {Waiter | undefined} */
    const waiter = waiterOf(reaction);
    const input = inputOf(reaction.onFulfilled) ?? inputOf(reaction.onRejected);
    if (waiter) text += `\n    at async ${core.awaitingCallText(waiter.body, waiter.self, reaction.job)}`;
    if (input) text += `\n    at async ${input.whole.api} (index ${input.index})`;
    if (waiter || input) room--;
    const next = input?.whole.promise ?? promiseResolvedBy(reaction.onFulfilled) ?? outcomeOf(reaction);
    reaction = soleReactionOf(next);
  }
  return text;
}
