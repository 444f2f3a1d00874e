// Words why a reading failed, as the JavaScript parser does where the mistake is the same.

import { portable } from '../literals.js';
import { explainSyntaxError, surroundingsOf } from '../syntax-errors.js';

/** @import { Failure } from './tree' */

/** Thrown for a tree that Babel read, and that cannot be run as it is. */
export class Unconvertible {
  /** @param {Failure} failure */
  constructor(failure) {
    this.failure = failure;
  }
}

/** @param {unknown} thrown @param {string} source @returns {Failure} */
export function describeFailure(thrown, source) {
  if (thrown instanceof Unconvertible) return thrown.failure;
  const error = /** @type {Error & {pos?: number, missingPlugin?: string[]}} */ (thrown);
  if (error.pos === undefined) {
    // Firefox has an InternalError for a full stack. Babel leaves holes in the tree for a few mistakes.
    const isLimit = /^(Range|Internal)Error$/.test(error.name);
    const reason = isLimit ? 'The code is nested too deeply' : 'The code could not be read as TypeScript';
    return { error: reason, isLimit, start: 0, end: 1 };
  }
  let message = error.message.replace(/\.? \(\d+:\d+\)$/, '');
  let start = error.pos;
  // Babel points at where the semicolon would be, and V8 at what came instead.
  if (message === 'Missing semicolon') start += source.slice(start).search(/\S|$/);
  const token =
    /^(?:[\w$#]+|"[^"\n]*"|'[^'\n]*'|=>|\.\.\.|\S?)/.exec(source.slice(start, start + 80))?.[0] ?? '';
  const end = start + Math.max(token.length, 1);

  const plugins = String(error.missingPlugin ?? '');
  if (/decoratorAutoAccessors/.test(plugins)) {
    return { error: '`accessor` fields are not supported', isUnsupported: true, start, end };
  }
  if (/^@[\w$]/.test(source.slice(start, start + 2)) && /\bclass\b/.test(source)) {
    return { error: 'Decorators are not supported', isUnsupported: true, start, end };
  }
  const expected = /^Unexpected token, expected "(.+)"$/.exec(message)?.[1];
  if (expected || plugins || /^(Missing semicolon|Unexpected token)/.test(message))
    message = 'Unexpected token';
  if (/^Unexpected reserved word 'await'|^'await' is only/.test(message)) {
    message = "Cannot use keyword 'await' outside";
  }
  if (message === 'Unterminated JSX contents') message = 'A JSX tag before this place is never closed';
  const place = { ...surroundingsOf(source, start), token, missing: '', isStrict: false };
  return { error: portable(explainSyntaxError(message, place)), start, end };
}
