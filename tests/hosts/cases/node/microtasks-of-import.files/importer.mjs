import 'node:util';
console.log('runs after', globalThis.turns);
