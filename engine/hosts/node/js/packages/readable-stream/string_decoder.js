export { StringDecoder } from '../../modules/streams/string-decoder.js';
