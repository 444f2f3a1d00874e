function assert(isTrue, message = 'assertion failed') {
  if (!isTrue) throw new Error(message);
}
assert.strictEqual = (actual, expected) => assert(actual === expected);
assert.notStrictEqual = (actual, expected) => assert(actual !== expected);
module.exports = assert;
