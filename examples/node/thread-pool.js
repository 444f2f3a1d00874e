// host: node
const { pbkdf2 } = require('node:crypto');
let finished = 0;

for (let n = 1; n <= 5; n++) {
  pbkdf2('secret', 'salt' + n, 100000, 16, 'sha256', done);
}
console.log('all five asked for');

function done() {
  console.log(++finished, 'of 5 finished');
}
