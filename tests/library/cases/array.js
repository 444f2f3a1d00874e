// host: node
// Array's methods.
function show(compute) {
  try {
    console.log(compute());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}
show(() => [[1, 2, 3].at(-1), [1].at(5), [NaN].includes(NaN), [, 1].includes(undefined), [NaN].indexOf(NaN)]);
show(() => [[1, [2, [3, [4]]]].flat(), [1, [2, [3, [4]]]].flat(Infinity), [1, 2].flatMap((x) => [x, [x]])]);
show(() => [[1, 2, 3, 4].findLast((x) => x % 2), [1, 2].findLastIndex((x) => x > 5), [5].find((x, i) => i === 0)]);
show(() => [Array(3).fill(7), [1, 2, 3, 4, 5].copyWithin(0, 3), [1, 2, 3].fill(0, -2, -1)]);
show(() => [[3, 1, 2].toSorted(), [1, , 3].toReversed(), [1, 2, 3].toSpliced(1, 1, 'a', 'b'), [1, 2].with(-1, 0)]);
show(() => [Array.from('a😀'), Array.from({ length: 2 }, (_, i) => i * 2), Array.from(new Set([1, 1])), Array.of(3)]);
show(() => [[...['a', 'b'].entries()], [...[7, , 8].keys()], [1, , 3].map((x) => x * 2), [1, , 3].filter(() => true)]);
show(() => [[10, 9, 1, undefined, , 'a'].sort(), [1, 2, 3].reduceRight((a, b) => a + '' + b), [1, [2, [3]]].join(';')]);
show(() => { const a = [1, 2, 3, 4]; return [a.splice(1), a, a.splice(), a.concat(1, [2, [3]]), a.slice(-1)]; });
show(() => { const a = [1]; a.push(a); return String(a); });
show(() => { const a = [1, 2, 3]; a.length = 1; a[4] = 1; return [a, a.unshift(0), a.shift(), a.pop(), a.lastIndexOf(1)]; });
show(() => [].concat({ length: 1, 0: 'x', [Symbol.isConcatSpreadable]: true }, 'ab'));
show(() => { class Stack extends Array {} const s = Stack.of(1, 2); return [s.map((x) => x), s.slice(1), s.concat(3), s.filter(Boolean)]; });
show(() => [Array.prototype.map.call('ab', (c) => c + c), Array.prototype.slice.call({ length: 1, 0: 1 })]);
show(() => { const asked = []; [5, 1, 4, 2, 3].sort((a, b) => (asked.push(`${a}${b}`), a - b)); return asked.join(' '); });
show(() => Array.from({ length: 200 }, (_, i) => [i % 3, i]).sort((a, b) => a[0] - b[0]).map((x) => x[1]).join());
show(() => [3, 1, 2].sort((a, b) => a > b));
show(() => [].reduce((a, b) => a + b));
show(() => [1].map(3));
show(() => [1].forEach({}));
show(() => [1].sort(1));
show(() => [1].with(3, 0));
show(() => new Array(-1));
show(() => { [].length = 1.5; });
show(() => Array.from(null));
show(() => Object.freeze([1]).push(2));
show(() => Object.freeze([1]).pop());
show(() => Object.freeze([2, 1]).sort());
show(() => [Array.prototype.map.name, Array.prototype.map.length, String(Array.prototype.map), Object.keys(Array.prototype)]);
show(() => new Array.prototype.map());
show(() => [[].values().next(), String([].values()), [][Symbol.iterator] === [].values, Array.isArray(Array.prototype)]);
