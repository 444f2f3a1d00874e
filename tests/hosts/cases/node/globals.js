// host: node
console.log(typeof window, typeof document, typeof self, global === globalThis, typeof performance.now());
console.log(Buffer.from('hi').toString('hex'), Buffer.concat([Buffer.from('a'), Buffer.from('b')]));
console.log(require('util').format('%s=%d', 'a', 1), require('util').inspect({ a: { b: { c: {} } } }, { depth: 0 }));
console.log(process.hrtime().length, structuredClone(new Map([[1, { a: 2 }]])));
