export * from '../../modules/tslib.js';
