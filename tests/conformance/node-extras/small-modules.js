// host: node
const querystring = require('querystring');
const url = require('url');
const util = require('util');
const crypto = require('crypto');
const dns = require('dns');
console.log(querystring.parse('a=1&a=2&b=x+y%20z&c&d=%zz'), querystring.stringify({ a: [1, 2], b: 'x y', c: null }));
console.log(url.parse('/users/7?full=yes#top', true));
console.log(url.parse('http://ada:pw@example.com:81/a', true).query, url.resolve('/a/b', '../c'), url.format({ pathname: '/p', query: { q: 'a b' } }));
console.log(url.fileURLToPath('file:///a%20b'), url.pathToFileURL('/a b#').href);
const samples = [new Date(), /a/, new Map(), Promise.resolve(), new Error(), async () => {}, function* () {}, (function* () {})(), new Uint8Array(1), Object(1), new Proxy({}, {}), new Set().values(), (function () { return arguments; })()];
const checks = 'isDate isRegExp isMap isPromise isNativeError isAsyncFunction isGeneratorFunction isGeneratorObject isTypedArray isBoxedPrimitive isProxy isSetIterator isArgumentsObject'.split(' ');
for (const sample of samples) console.log(checks.filter((name) => util.types[name](sample)).join());
console.log(crypto.scryptSync('password', 'salt', 8, { N: 16 }).toString('hex'));
crypto.scrypt('password', 'salt', 8, async (error, key) => {
  console.log(error, key.toString('hex'));
  console.log(await dns.promises.lookup('localhost', 4), await util.promisify(dns.lookup)('127.0.0.1'));
});
