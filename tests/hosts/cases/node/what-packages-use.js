// host: node
const { createHmac, randomFillSync, webcrypto } = require('crypto');
const fs = require('fs');
const util = require('util');

process.removeAllListeners('warning');
process.on('warning', ({ name, code, message }) => console.log(name, code, message));
const add = util.deprecate((a, b) => a + b, 'Use +.', 'OLD1');
console.log(add(1, 2), add(3, 4), add.length, add.name);
util.deprecate(() => {}, 'The same code.', 'OLD1')();
class Point {
  x = 1;
}
console.log(new (util.deprecate(Point, 'Use an array.'))());

console.log(util.formatWithOptions({ depth: 0 }, '%O', { a: { b: 1 } }, [[2]]), util.debuglog('app').enabled);
console.log(require('tty').isatty(1), fs.statSync('.') instanceof fs.Stats);

for (const algorithm of ['md5', 'sha256', 'sha512']) {
  for (const key of ['', 'key', 'k'.repeat(200)])
    console.log(createHmac(algorithm, key).update('a').update('b').digest('base64url'));
}
const filled = randomFillSync(new Uint32Array(5), 1, 3);
console.log(filled[0], filled.subarray(1, 4).some(Boolean), filled[4], webcrypto === crypto);
