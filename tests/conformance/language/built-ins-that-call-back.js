// Each line is printed from a callback, so that stacks.json holds the built-in that called it.
const say = (text) => () => console.log(text);
const pair = [2, 1];

for (const name of ['forEach', 'map', 'filter', 'find', 'findLastIndex', 'some', 'every', 'flatMap']) {
  [1][name](say(name));
}
pair.reduce(say('reduce'));
pair.reduceRight(say('reduceRight'));
pair.toSorted(say('toSorted'));
pair.sort(say('sort'));
Array.from('a', say('Array.from'));
Array.prototype.map.call('a', say('borrowed map'));
pair.forEach.bind([1])(...[say('bound and spread')]);

'a'.replace('a', say('replace'));
'a'.replace(/a/g, say('replace with a pattern'));
'a'.replaceAll('a', say('replaceAll'));
new Map([[1, 1]]).forEach(say('Map'));
new Set([1]).forEach(say('Set'));
Object.groupBy([1], say('Object.groupBy'));
Map.groupBy([1], say('Map.groupBy'));
JSON.parse('1', say('reviver'));
JSON.stringify(1, say('replacer'));
JSON.stringify({ toJSON: say('toJSON') });

new Uint8Array(1).map(say('typed map'));
new Float64Array(2).sort(say('typed sort'));
Uint8Array.from([1], say('typed from'));

[1].values().forEach(say('iterator forEach'));
[1].values().map(say('lazy map')).toArray();
for (const item of [1].values().map(say('two helpers')).filter(say('in a loop'))) console.log(item);

function* counted() {
  console.log('generator starts');
  yield 1;
  console.log('generator goes on');
}
new Set(counted());
Array.from(counted());

Object.assign({}, { get value() { return console.log('getter'); } });
[{ toString: say('toString') }].join();
new Promise(say('executor'));
Promise.try(say('Promise.try'));

// The frame leaves with an error too, whether the callback threw it or the built-in did.
try {
  [[1]].forEach((row) => row.map(() => null.cell));
} catch {}
console.log('after a throw');
try {
  [1].values().flatMap(say('not an object')).next();
} catch ({ name }) {
  console.log(name);
}

pair.forEach(async (item) => {
  console.log('before await', item);
  await item;
  [item].map(say('after await'));
});

// In a fold the frames are recorded only when a line is printed.
Array.from({ length: 5000 }, (_, index) => index).forEach((index) => {
  if (index === 4000) [index].map(say('deep in a fold'));
});
console.log('end');
