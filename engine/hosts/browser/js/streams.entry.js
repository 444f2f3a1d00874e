// Web streams. The standard leaves the number of microtasks open in places, and Chromium departs from it in others,
// so a polyfill prints in another order.

import { connect } from '../../common/js/web-idl.js';
import { bodyStreams } from './streams/bodies.js';
import { createReadableInterfaces } from './streams/readable-stream.js';
import { createStrategies } from './streams/strategies.js';
import { createTextInterfaces } from './streams/text-streams.js';
import { createTransformInterfaces } from './streams/transform-stream.js';
import { createWritableInterfaces } from './streams/writable-stream.js';

/** @param {import('../../common/js/web-idl.js').Runtime} runtime */
export default function installStreams(runtime) {
  connect(runtime);
  /** @type {Record<string, unknown>} */
  const globals = {
    ...createReadableInterfaces(),
    ...createWritableInterfaces(),
    ...createTransformInterfaces(),
    ...createTextInterfaces(),
    ...createStrategies(),
  };
  return { globals, bodyStreams };
}
