// host: node
const crypto = require('crypto');
const { promisify } = require('util');
console.log(crypto.createHash('sha256').update('abc').digest('hex'));
console.log(crypto.pbkdf2Sync('secret', 'salt', 10, 20, 'sha1').toString('base64'));
promisify(crypto.pbkdf2)('secret', 'salt', 100, 40, 'sha512').then((key) => console.log(key.toString('hex')));
