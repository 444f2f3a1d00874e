// host: node
const assert = require('assert');
const say = (check) => { try { check(); console.log('passed'); } catch (error) { console.log(error.generatedMessage, error.message); } };
say(() => assert(1 > 2));
say(() => assert.ok(null));
say(() => assert.strictEqual(1, 2));
say(() => assert.strictEqual('a long sentence', 'a long sentense'));
say(() => assert.strictEqual(1, 2, 'own words'));
say(() => assert.strictEqual({}, {}));
say(() => assert.notStrictEqual(1, 1));
say(() => assert.equal(1, 2));
say(() => assert.deepStrictEqual({ a: 1, b: [1, 2] }, { a: 1, b: [1, 3], c: null }));
say(() => assert.deepStrictEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10], [1, 2, 3, 4, 5, 6, 7, 8, 9, 11]));
say(() => assert.deepStrictEqual(new Map([[{ k: 1 }, new Set([1, 2])]]), new Map([[{ k: 1 }, new Set([2, 1])]])));
say(() => assert.deepStrictEqual(new Error('a'), new Error('b')));
say(() => assert.deepEqual({ a: 1 }, { a: 2 }));
say(() => assert.notDeepStrictEqual([NaN], [NaN]));
say(() => assert.strict.equal(1, '1'));
say(() => assert.throws(() => {}, TypeError));
say(() => assert.throws(() => { throw new Error('x'); }, TypeError));
say(() => assert.throws(() => { throw new Error('x'); }, /y/));
say(() => assert.throws(() => { throw new Error('x'); }, { name: 'Error', message: 'y' }));
say(() => assert.doesNotThrow(() => { throw new Error('x'); }));
say(() => assert.ifError(new Error('x')));
say(() => assert.fail());
try { assert.equal(0, 1); } catch (error) { console.log(error instanceof assert.AssertionError, `${error}`, { ...error }); }
