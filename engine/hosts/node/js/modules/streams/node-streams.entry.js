// Streams, and the modules that are nothing but streams.
import host from 'given:host';
import shapes from 'real:node/more';
import { createConsumers } from './consumers.js';
import { createFileStreams } from './file-streams.js';
import { createOutput } from './output.js';
import { createReadline, createReadlinePromises } from './readline.js';
import { stream } from './stream.js';
import { StringDecoder } from './string-decoder.js';

export default function streams() {
  host.runtime.surface.addShapes(shapes);
  host.runtime.surface.conform(stream, 'node:stream');
  return {
    modules: {
      readline: createReadline,
      'readline/promises': createReadlinePromises,
      stream: () => stream,
      'stream/consumers': createConsumers,
      'stream/promises': () => stream.promises,
      string_decoder: () => ({ StringDecoder }),
    },
    fileStreams: createFileStreams(),
    createOutput,
  };
}
