// host: node
// A program's own versions of built-ins do not reach into the others.
const broken = () => { throw new Error('the library used a patched method'); };
const kept = [Array.prototype.push, Array.prototype.map, Array.prototype.forEach, Function.prototype.call];
Array.prototype.push = Array.prototype.map = Array.prototype.forEach = Function.prototype.call = broken;
Array.prototype.extra = Object.prototype.extra = 1;
console.log([3, [1], 2].flat().sort(), new Map([[1, { a: [1] }]]), Object.entries({ a: 1 }), 'a-b'.replace(/-/g, '+'));
console.log(structuredClone({ a: [new Set([1])] }), new Uint8Array([2, 1]).sort(), new Proxy({ a: 1 }, {}).a);
console.log(String(new Date(0)), (1000).toLocaleString(), JSON.stringify({ a: 1 }));
console.table([{ a: 1 }]);
delete Object.prototype.extra;
[Array.prototype.push, Array.prototype.map, Array.prototype.forEach, Function.prototype.call] = kept;
