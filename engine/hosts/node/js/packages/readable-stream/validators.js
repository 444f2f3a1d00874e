import host from 'given:host';
import {
  optionalSignal,
  requireBoolean,
  requireFunction,
  requireInteger,
  requireObject,
} from '../../errors.js';

const { runtime } = host;

export const validateAbortSignal = optionalSignal.bind(undefined, runtime);
export const validateBoolean = requireBoolean.bind(undefined, runtime);
export const validateFunction = requireFunction.bind(undefined, runtime);
export const validateInteger = requireInteger.bind(undefined, runtime);
export const validateObject = requireObject.bind(undefined, runtime);
