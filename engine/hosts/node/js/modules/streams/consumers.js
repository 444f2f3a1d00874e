// `stream/consumers`, which read a whole stream.
/** @import { Callable, NodeBuffer } from '../../types' */
import host from 'given:host';
import { exportApis } from '../../members.js';
import { passMicrotasks, revealing } from '../awaiting.js';

const { runtime } = host;
const { Buffer } = host.builtin('buffer');

/** @type {(name: string, microtasksAfterEnd: number, convert: (bytes: NodeBuffer) => unknown) => Callable} */
const consumer = (name, microtasksAfterEnd, convert) =>
  revealing(name, async (source) => {
    const chunks = [];
    for await (const chunk of /** @type {AsyncIterable<unknown>} */ (source)) chunks.push(Buffer.from(chunk));
    if (microtasksAfterEnd > 0) await passMicrotasks(microtasksAfterEnd - 1);
    return convert(Buffer.concat(chunks));
  });

export const createConsumers = () =>
  exportApis(runtime, 'consumers.', {
    text: consumer('text', 0, (bytes) => bytes.toString()),
    json: consumer('json', 1, (bytes) => runtime.library.fromJson(bytes.toString())),
    buffer: consumer('buffer', 4, (bytes) => bytes),
    bytes: consumer('bytes', 4, (bytes) => new Uint8Array(bytes)),
    arrayBuffer: consumer('arrayBuffer', 3, (bytes) => new Uint8Array(bytes).buffer),
  });
