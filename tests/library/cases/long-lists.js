// host: node
// The short cuts for arrays and plain objects give what the long way does.
let seed = 1;
const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
const shared = { name: 'shared' };
const item = () => [below(9) - 4, `s${below(9)}`, shared, null, undefined, below(9) / 4, true][below(7)];
const checksum = (text) => [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 1000003, 0);
const describe = (list) => `${list.length} ${Object.keys(list)} ${JSON.stringify(list)}`;

let list = [];
const changes = [
  () => list.shift(),
  () => list.unshift(item(), item()),
  () => describe(list.splice(below(30) - 10, below(4), ...Array.from({ length: below(6) }, item))),
  () => delete list[below(20)],
  () => list.reverse().length,
  () => list.fill(item(), below(30), below(30)).length,
  () => (list = list.concat(list.slice(below(20), below(30)), item()).slice(0, 40)).length,
  () => (list = [0, ...list]).length,
  () => [list.indexOf(item(), below(9) - 3), list.lastIndexOf(item()), list.includes(item()), below(20) in list],
  () => (list.length = below(40)),
];
let total = 0;
for (let round = 1; round <= 600; round++) {
  total = checksum(`${total} ${changes[below(changes.length)]()} ${describe(list)}`);
  if (round % 150 === 0) console.log(total);
}

for (const lock of [Object.freeze, Object.seal, Object.preventExtensions]) {
  const outcomes = ['unshift', 'fill', 'reverse'].map((method) => {
    try {
      return String(lock(Array.from({ length: 12 }, (_, at) => at))[method](7));
    } catch (error) {
      return error.name;
    }
  });
  console.log(outcomes.join(' '));
}

const numbers = Array.from({ length: 300 }, () => below(200) - 50);
const rows = numbers.map((key, at) => ({ key, at }));
console.log(checksum(numbers.toSorted().join()), checksum(numbers.toSorted((a, b) => a - b).join()));
console.log(checksum(JSON.stringify(rows.toSorted((a, b) => b.key - a.key))));
console.log(numbers.toSorted(() => below(3) - 1).length, [undefined, ...numbers, '\uffff', '😀'].sort().slice(-3));
console.log(new Float64Array([NaN, 3, 0, -0, -Infinity, NaN, 1]).sort());
console.log(new Int16Array(14).fill(-2, 1, 12).subarray(2).fill(70000, 0, 9).join());

const byNumber = { last: 1 };
for (const number of numbers) byNumber[number] = 1;
console.log(checksum(Object.keys(byNumber).join()));

const plain = { a: [-1, 2.5, NaN, {}, []], b: { c: 'lone \ud800, pair 😀, \udc00' }, [Symbol()]: 1 };
const odd = [new Date(0), { 2: 1, 1: 2 }, { get x() { return 1; } }, { u: undefined }, [, 1], new Number(3)];
console.log(JSON.stringify([plain, ...odd, plain]));
console.log(JSON.stringify({ plain, odd: odd.slice(2, 4) }, null, 1));

const frozen = Object.freeze(new Promise((resolve) => queueMicrotask(() => resolve('settled'))));
frozen.then((value) => console.log(value, Object.isFrozen(frozen)));
