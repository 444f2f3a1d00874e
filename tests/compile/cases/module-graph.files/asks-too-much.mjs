import { absent } from './counter.mjs';
