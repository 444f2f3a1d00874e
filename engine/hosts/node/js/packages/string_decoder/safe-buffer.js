export { Buffer } from '../readable-stream/buffer.js';
