// host: node
// How the console shows values.
console.log({ a: { b: { c: { d: 1 } } }, list: [[[[1]]]], 'a-b': 1, [Symbol('s')]: 2, 3: "it's", u: undefined });
console.log([1, , , 4], Array(5), Object.assign([1], { extra: true }), [], {}, [[]], [{}], -0, [-0]);
console.log(Array.from({ length: 120 }, (_, i) => i * 7));
console.log('abcdefghijklmnopqrstuvwxyz'.split(''), ['apple', 'banana', 'cherry', 'date', 'elderberry', 'fig', 'grape']);
console.log(Array.from({ length: 8 }, (_, i) => ({ i })), ['中文', '😀', 'a', 'b', 'c', 'd', 'e']);
console.log({ first: 'a'.repeat(30), second: 'b'.repeat(30), third: 'c'.repeat(30) }, ['a\nb', 'q"\'', '\t\\\x01']);
console.log({ text: 'a long line of text that goes on and on and on\n'.repeat(3) });
console.log(function named() {}, () => {}, async function a() {}, function* g() {}, class A {}, class B extends Map {}, Math.max, Symbol);
console.log(Object.assign(function f() {}, { a: 1 }), function f() {}.bind(null), class { static x = 1; }, (function* () {})());
class Point { x = 1; #hidden = 2; get length() { return 1; } }
console.log(new Point(), Point.prototype, Object.create(null), Object.create({ a: 1 }), new (class {})(), { get a() {}, set b(_) {} });
console.log(new Number(1), new String('ab'), new Boolean(false), Object(Symbol('s')), /a/g, new Date(0), [new Date(NaN)], Math, JSON);
console.log((function () { return arguments; })(1, 2), { [Symbol.toStringTag]: 'Own' }, new (class T { get [Symbol.toStringTag]() { return 'Tag'; } })());
const ring = { name: 'ring', list: [] };
ring.list.push(ring, { ring });
console.log(ring, new Map([[{ k: 1 }, new Set([[1]])]]), { m: { n: { o: new Map([[1, 2]]), p: new Point(), q: [], r() {} } } });
const rejected = Promise.reject(1);
rejected.catch(() => {});
console.log(Promise.resolve({ a: 1 }), new Promise(() => {}), rejected, [].values(), 'a'.matchAll(/a/g));
const withoutStack = (error) => Object.assign(error, { stack: '' });
console.log(withoutStack(new RangeError('bare')), [withoutStack(Object.assign(new Error('coded'), { code: 7 }))]);
console.log(withoutStack(new Error('outer', { cause: 'inner' })));
console.log({ [Symbol.for('nodejs.util.inspect.custom')]: () => 'custom' }, new Proxy({ a: 1 }, { get() {} }));
console.log('%s|%d|%i|%f|%j|%O|%c|%%|%x', 'a', '1.5', 2.7, '3.5x', { a: 1 }, [1], 'color: red', 'extra');
console.log('%s %s %s %s', { a: { b: 1 } }, [1, [2]], null, { toString: () => 'mine' }, '%d');
console.log('%d%', 5, '100%', '%s');
console.log();
console.log('%o', [1]);
console.dir({ a: { b: { c: { d: 1 } } } }, { depth: null });
console.dir('text');
