// Steps of the host's own that wait for the end of a microtask checkpoint.

import { engine } from '../../common/js/web-idl.js';

/** @type {(() => void)[]} */
const waiting = [];

/** @param {() => void} step */
export function afterCheckpoint(step) {
  waiting.push(step);
  engine.requestAfterCheckpoint();
}

export function installCheckpoint() {
  engine.hooks.afterCheckpoint = () => {
    for (const step of waiting.splice(0)) step();
  };
}
