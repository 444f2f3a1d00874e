// Tells the Streams panel how full each buffer is.
/** @import { StreamState } from '../../../../../enums' */
/** @import { BufferState, Duplex } from './streams' */
import host from 'given:host';
import { classNameOf } from '../classes.js';

/** @typedef {{id: number, length: number, mark: number, state: StreamState}} Shown */

const { runtime, natives } = host;
const SHOWN = runtime.hiddenKey('shownLevel');

/**
 * A stream that Node makes for itself, such as a socket, has no row until it first holds its writer back.
 * @param {Duplex} stream
 * @param {BufferState} buffer
 * @param {StreamState} state
 * @param {boolean} isWritable
 */
function show(stream, buffer, state, isWritable) {
  const { length, highWaterMark } = buffer;
  let shown = /** @type {Shown | undefined} */ (buffer[SHOWN]);
  if (!shown) {
    if (stream._isOfNode && state !== 'full' && (isWritable || length < highWaterMark)) return;
    const id = natives.addStream(classNameOf(stream), runtime.site(), isWritable, buffer.objectMode);
    shown = { id, length: 0, mark: -1, state: 'unmade' };
    buffer[SHOWN] = shown;
  }
  if (shown.mark !== highWaterMark) natives.noteStreamMark(shown.id, highWaterMark);
  const isNews = shown.state !== state;
  if (isNews || shown.length !== length)
    natives.noteStreamLevel(shown.id, length, state, isNews && (state === 'full' || state === 'drained'));
  shown.length = length;
  shown.mark = highWaterMark;
  shown.state = state;
}

/** @param {Duplex} stream */
export function noteReadable(stream) {
  const buffer = stream._readableState;
  if (!buffer) return;
  const pace = buffer.flowing === null ? 'open' : buffer.flowing ? 'flowing' : 'paused';
  show(stream, buffer, buffer.endEmitted ? 'ended' : buffer.destroyed ? 'destroyed' : pace, false);
}

/** @param {Duplex} stream @param {boolean} [isDraining] */
export function noteWritable(stream, isDraining) {
  const buffer = stream._writableState;
  if (!buffer) return;
  const pace = isDraining ? 'drained' : buffer.needDrain ? 'full' : 'open';
  show(stream, buffer, buffer.finished ? 'ended' : buffer.destroyed ? 'destroyed' : pace, true);
}
