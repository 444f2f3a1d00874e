// host: node
// String's methods.
function show(compute) {
  try {
    console.log(compute());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}
show(() => ['abc'.at(-1), '5'.padStart(3, '0'), 'a'.padEnd(4, 'xy'), ' a '.trimStart(), ' a\n'.trimEnd(), 'ab'.repeat(2)]);
show(() => ['abc'.includes('b'), 'abc'.startsWith('b', 1), 'abc'.endsWith('b', 2), 'abc'.substr(-2, 1), 'abc'.substring(2, 0)]);
show(() => ['😀'.length, '😀'.codePointAt(0), [...'a😀'], String.fromCodePoint(0x1f600).length, String.fromCharCode(0x10041)]);
show(() => ['é'.normalize('NFD').length, 'e\u0301'.normalize().length, 'ﬁ'.normalize('NFKC'), 'straße'.toUpperCase(), 'ΑΣ'.toLowerCase()]);
show(() => ['a\ud800'.isWellFormed(), 'a\ud800'.toWellFormed(), '😀'.isWellFormed(), String.raw`a\n${1}b`]);
show(() => ['a,b,,c'.split(','), 'abc'.split(''), 'abc'.split(), 'a b c'.split(' ', 2), ''.split(''), ''.split(',')]);
show(() => ['aXa'.replace('a', '$&$&'), 'aXa'.replaceAll('a', '$`'), 'ab'.replaceAll('', '-'), 'ab'.replace('b', (m, i, s) => i + s)]);
show(() => ['b', 'a', 'C', 'é', 'A', 'z', '10', '9', '_x'].sort((a, b) => a.localeCompare(b)).join());
show(() => ['a10'.localeCompare('a9', undefined, { numeric: true }), 'a'.localeCompare('Á', 'en', { sensitivity: 'base' })]);
show(() => [encodeURIComponent('a b/é😀'), decodeURIComponent('%F0%9F%98%80'), encodeURI('a b/?'), escape('é中')]);
show(() => [Symbol('a').description, Symbol().description, Symbol('').description, Symbol.for('b').description, Symbol.iterator.description]);
show(() => [Symbol('a').toString(), Symbol.keyFor(Symbol.for('k')), String(Symbol.asyncIterator), 'a'.concat(1, [2])]);
show(() => ['Z' < 'a', '\uffff' < '😀', 'abc'.lastIndexOf('c'), 'abc'.charAt(5), 'abc'.charCodeAt(5)]);
show(() => 'a'.repeat(-1));
show(() => 'a'.startsWith(/a/));
show(() => 'a'.replaceAll(/a/, ''));
show(() => 'a'.normalize('x'));
show(() => String.fromCodePoint(-1));
show(() => decodeURIComponent('%'));
show(() => Symbol() + '');
show(() => new Symbol());
