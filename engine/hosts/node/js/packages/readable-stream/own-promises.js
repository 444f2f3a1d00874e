// The package's own promises, which are drawn quietly.
import host from 'given:host';
import { hiddenPromise } from '../../modules/awaiting.js';

const { promises } = host.runtime;

export const members = {
  Promise: hiddenPromise,
  PromisePrototypeThen: promises.reactQuietly,
  PromiseResolve: promises.coerce,
  PromiseReject: (/** @type {unknown} */ error) => hiddenPromise((_, reject) => reject(error)),
};
