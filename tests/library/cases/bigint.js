// host: node
// BigInt: its operators, conversions, errors and printing.
function show(...computations) {
  for (const compute of computations) {
    try {
      console.log(compute());
    } catch (error) {
      console.log(`${error.name}: ${error.message}`);
    }
  }
}

// Literals and keys.
console.log(0n, -0n, 0x1Fn, 0o17n, 0B101n, 1_000_000n, 1n + 2n, 1n + '2', '1' + 2n, `${-5n}`, 1n.toString());
const keyed = { 1n: 'a', 0x10n: 'b', 12345678901234567890n() {}, get 0b11n() { return 'c'; } };
class Keyed { static 2n = 'd'; 0xfn() {} }
const { 1n: first, 0x10n: second } = keyed;
console.log(keyed, Keyed[2], Keyed.prototype[15].name, first, second, keyed[1n], 16n in keyed);
const list = ['x', 'y'];
list[2n] = 'z';
console.log(list, list[1n], 'abc'[1n], list.hasOwnProperty(1n), Object.hasOwn(list, 5n), delete list[0n], { [7n]: 1 });
console.log(new Proxy({}, { get: (_, key) => typeof key })[1n], Object.groupBy([1n, 2n, 3n], (n) => n % 2n));

// Equality, order and truth.
const others = [0n, 1n, -1n, 1, 1.5, -0, NaN, Infinity, '1', ' 0x1 ', '', '1.0', 'x', true, false, null, undefined, [1], Object(1n)];
for (const big of [0n, 1n]) {
  console.log(others.map((it) => [big == it, it != big, big === it, big < it, it < big, big <= it, big >= it].map(Number).join('')).join(' '));
}
console.log(2n ** 53n + 1n > 2 ** 53, 2n ** 1024n > Number.MAX_VALUE, -2n < -1.5, -1n < -1.5, 1n == Symbol());
console.log(!0n, !!1n, 0n || 'or', 0n ?? 'no', 1n && 'and', Boolean(Object(0n)), Object.is(0n, -0n));
console.log(new Set([1n, 1, '1', BigInt(1), 2n ** 4000n, 4n ** 2000n]).size, [1n, 2n].includes(2n), [1n].indexOf(1));
switch (2n) {
  case 2: console.log('number'); break;
  case 2n: console.log('bigint');
}

// Updates, in every kind of place.
let outer = 1n;
globalThis.shared = 1n;
class Counter {
  #count = 1n;
  step() { return [this.#count++, ++this.#count, this.#count--, --this.#count, (this.#count <<= 3n)]; }
}
(function () {
  let local = 1n;
  let boxed = Object(5n);
  const holder = { n: 1n, text: '4' };
  console.log(local++, ++local, local--, --local, outer++, ++outer, outer--, --outer, shared++, --shared, boxed++, boxed);
  console.log(holder.n++, ++holder.n, holder['n']--, (holder.n **= 10n), holder.text++, holder, new Counter().step());
  local = local++;
  console.log(local, -Object(2n), ~Object(2n), { valueOf: () => 3n } * 2n, 1n + { valueOf: () => 3n });
})();

// Errors.
show(
  () => 1n + 1, () => 1 - 1n, () => 1n * '2', () => 1n + null, () => true | 1n, () => 1n + Symbol(), () => Symbol() * 1n,
  () => 1n < Symbol(), () => 1n >>> 0n, () => 1n >>> 0, () => +1n, () => 1n % 0n, () => 2n ** -1n,
  () => 1n << 2n ** 30n, () => 2n ** 2n ** 30n, () => 7n ** 10n ** 20n, () => 1n >> -(10n ** 30n), () => BigInt.asUintN(2 ** 40, -1n),
  () => [0n << 10n ** 30n, -5n >> 10n ** 30n, (-1n) ** (10n ** 30n + 1n), 0n ** 0n, BigInt.asIntN(2 ** 53 - 1, -3n)],
  () => Math.max(1n), () => Math.sqrt(4n), () => Math.cbrt(8n), () => isNaN(1n), () => new Date(1n), () => 'ab'.repeat(2n),
  () => [1].at(0n), () => [2n, 1n].sort((a, b) => a - b), () => new Array(2n), () => { [].length = 1n; },
  () => BigInt(), () => BigInt(null), () => BigInt(NaN), () => BigInt(-1.5), () => BigInt(Symbol('s')), () => BigInt({}),
  () => BigInt('1n'), () => BigInt('-0x1'), () => BigInt('1_0'), () => BigInt('1e3'), () => BigInt('-'), () => BigInt('0b2'),
  () => BigInt('x'.repeat(200)), () => BigInt('x'.repeat(1001)),
  () => new BigInt(1), () => BigInt.asIntN(-1, 1n), () => BigInt.asIntN(1n, 1n), () => BigInt.asIntN(8, 1),
  () => 1n.toString(37), () => BigInt.prototype.valueOf.call(1), () => BigInt.prototype.toString(),
  () => [1].values().take(1n), () => 1n(), () => [...1n], () => new Set(1n), () => [].map(1n),
  () => 'a' in 1n, () => new WeakSet().add(1n), () => Object.create(1n),
  () => { 'use strict'; 1n.a = 1; }, () => { const [a] = 1n; }, () => { const big = 1n; big.nothing(); },
  () => JSON.stringify([1n]), () => JSON.stringify({ a: Object(1n) }), () => JSON.stringify(JSON.rawJSON(2n ** 70n)),
  () => setTimeout(1n), () => setTimeout(() => {}, 1n), () => process.hrtime(1n),
);
BigInt.prototype.toJSON = function () { return `${this}`; };
console.log(JSON.stringify({ id: 2n ** 64n, list: [1n] }));

// Conversions.
console.log(BigInt(' \n12\t'), BigInt(''), BigInt('+007'), BigInt('-0'), BigInt('0XfF'), BigInt(1e21), BigInt(-0), BigInt([3]), BigInt(new Date(5)));
console.log(Number(2n ** 53n + 1n), Number(2n ** 53n + 3n), Number(2n ** 80n + 2n ** 27n), Number(2n ** 80n + 2n ** 27n + 1n));
console.log(Number(-(2n ** 1024n)), Number(2n ** 1024n - 2n ** 970n - 1n), new Number(Object(3n)), parseInt(12n), Number.isInteger(1n));
console.log(String(1n), new String(2n), [1n, [2n]].join(), [10n, 9n, 1].sort(), 'a1'.replace(1n, 2n), Symbol(1n), new Error(1n).message);
console.log((-255n).toString(16), (35n).toString(36), (0n).toString(2), (-1234567n).toLocaleString(), [1000n].toLocaleString());
console.log(5n.toLocaleString('en-US', { style: 'currency', currency: 'USD' }), 0n.toLocaleString('en', { minimumFractionDigits: 2 }), 12n.toLocaleString('en', { style: 'percent' }));
console.log(typeof 1n, typeof Object(1n), Object(1n) instanceof BigInt, 1n.constructor === BigInt, 1n.length, 1n.description, { ...1n });
console.log(Object.prototype.toString.call(1n), Reflect.ownKeys(BigInt.prototype), eval('1n + 1n'), eval(3n));

// Printing.
console.log([1n, { a: -2n }], new Map([[1n, Object(2n)]]), Promise.resolve(3n), Object.assign(Object(1n), { a: 1 }));
console.log('%s %d %i %f %o %O', 1n, 2n, 3n, 4n, 5n, 6n, BigInt);
console.log(Array.from({ length: 30 }, (_, at) => 3n ** BigInt(at)));
console.table([{ a: 1n }]);
console.log(structuredClone({ a: -(2n ** 70n), b: [0n, Object(1n)], c: new Map([[1n, 2n]]) }));

// Long operands, whose digits are random or all ones, cross each size at which the method changes.
let seed = 1n;
const next = () => (seed = BigInt.asUintN(64, seed * 6364136223846793005n + 1442695040888963407n));
function operand(bits) {
  let value = 1n;
  for (let filled = 0; filled < bits; filled += 64) value = (value << 64n) | next();
  const kind = next() >> 61n;
  value = kind === 0n ? (1n << BigInt(bits)) - 1n : kind === 1n ? 1n << BigInt(bits) : BigInt.asUintN(bits, value) + 1n;
  return next() >> 63n ? -value : value;
}
const sizes = [1, 28, 29, 56, 64, 65, 500, 2300, 6000, 20000];
for (const size of sizes) {
  let sum = 0n;
  for (const other of sizes) {
    const a = operand(size);
    const b = operand(other);
    const results = [a + b, a - b, a * b, a / b, a % b, (a * b - 1n) / b, a & b, a | b, a ^ b, ~a, a << BigInt(other), a >> BigInt(other)];
    results.push(BigInt.asIntN(other, a), BigInt.asUintN(other, a), BigInt(a < b), BigInt(`${b}`), b ** 3n);
    for (const result of results) sum = (sum * 31n + result) % 1000000000000000000000007n;
  }
  const value = operand(size);
  const texts = [2, 7, 10, 32, 36].map((radix) => value.toString(radix));
  console.log(size, sum, Number(value), texts.map((text) => `${text.length}:${text.substr(text.length >> 1, 6)}`).join(' '));
}

// Hot code whose values change their kind.
function total(items, start) {
  let sum = start;
  for (let at = 0; at < items.length; at++) sum += items[at];
  return sum;
}
const numbers = Array.from({ length: 5000 }, (_, at) => at);
const mixed = numbers.map((at) => (at < 4000 ? at : BigInt(at % 2)));
console.log(total(numbers, 0), total(numbers.map(BigInt), 0n), total(BigInt64Array.from(numbers, BigInt), 0n));
console.log(mixed.filter((it) => it).length, mixed.filter((it) => typeof it === 'bigint').length, mixed.filter((it) => it == 1).length);
show(() => total(mixed, 0), () => numbers.forEach((at, _, all) => { all.cells ??= new BigInt64Array(1); all.cells[0] = at < 4000 ? 1n : at; }));
