// What the build gives this folder's files for TypeScript's helpers, so that they can use `async`.
export { __assign, __extends, __generator, __rest, __spreadArray, __values } from 'tslib';
export { __asyncDelegator, __asyncGenerator, __asyncValues, __await, __awaiter } from './awaiting.js';
