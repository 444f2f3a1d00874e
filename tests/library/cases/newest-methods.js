// What Chromium has and Node 20 lacks.
function show(compute) {
  try {
    console.log(String(compute()));
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}
show(() => JSON.stringify([Object.groupBy([1, 2, 3], (x) => (x % 2 ? 'odd' : 'even')), [...Map.groupBy('aAb', (c) => c < 'a')]]));
const [a, b] = [new Set([1, 2, 3]), new Set([4, 3])];
show(() => [a.union(b), a.intersection(b), a.difference(b), a.symmetricDifference(b)].map((set) => [...set].join('')));
show(() => [a.isSubsetOf(b), a.isSupersetOf(new Set([1])), a.isDisjointFrom(new Map([[9, 1]]))]);
function* naturals() {
  try {
    for (let n = 0; ; n++) yield n;
  } finally {
    console.log('closed');
  }
}
show(() => naturals().drop(1).filter((n) => n % 2).map((n, i) => n * 10 + i).flatMap((n) => [n, n]).take(3).toArray());
show(() => [naturals().find((n) => n > 2), a.values().reduce((x, y) => x + y), a.keys().every(Boolean), Iterator.from('ab').some((c) => c === 'b')]);
show(() => naturals().take(-1));
show(() => { const from = new Uint8Array([1, 2]); const to = from.buffer.transfer(3); return [new Uint8Array(to), from.length, from.buffer.detached]; });
show(() => [RegExp.escape('a.b c'), Error.isError(new TypeError()), Error.isError({})]);
show(() => [1].map('a'));
show(() => JSON.parse('{\n  a: 1}'));
Array.fromAsync([Promise.resolve(1), 2], (x) => x * 2).then((list) => console.log(String(list)));
let ticks = Promise.resolve();
for (let tick = 1; tick <= 10; tick++) ticks = ticks.then(() => console.log('tick', tick));
