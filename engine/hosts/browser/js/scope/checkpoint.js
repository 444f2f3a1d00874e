// Steps of the host's own that wait for the end of a microtask checkpoint.

import { runtime } from '../../../common/js/web-idl.js';

/** @type {(() => void)[]} */
const waiting = [];

/** @param {() => void} step */
export function afterCheckpoint(step) {
  waiting.push(step);
  runtime.requestAfterCheckpoint();
}

export function installCheckpoint() {
  runtime.hooks.afterCheckpoint = () => {
    for (const step of waiting.splice(0)) step();
  };
}
