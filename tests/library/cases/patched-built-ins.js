// host: node
// A program's own versions of built-ins do not reach into the others.
const broken = () => { throw new Error('the library used a patched method'); };
const kept = [Array.prototype.push, Array.prototype.map, Array.prototype.forEach, Function.prototype.call];
Array.prototype.push = Array.prototype.map = Array.prototype.forEach = Function.prototype.call = broken;
Array.prototype.extra = Object.prototype.extra = 1;
const results = [
  JSON.stringify([[3, [1], 2].flat().sort(), [...new Map([[1, { a: [1] }]])], Object.entries({ a: 1 }), 'a-b'.replace(/-/g, '+')]),
  JSON.stringify([new Uint8Array([2, 1]).sort(), new Proxy({ a: 1 }, {}).a]),
];
delete Object.prototype.extra;
delete Array.prototype.extra;
[Array.prototype.push, Array.prototype.map, Array.prototype.forEach, Function.prototype.call] = kept;
console.log(results.join('\n'));
