import { square } from './square.js';

onmessage = ({ data }) => postMessage(square(data));
