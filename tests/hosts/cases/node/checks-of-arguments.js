// host: node
const fs = require('node:fs');
const crypto = require('node:crypto');
const path = require('node:path');
const util = require('node:util');
const timers = require('node:timers/promises');
const show = (error) => console.log(error?.name, error?.code, error?.message);
const attempt = (run) => {
  try {
    console.log(run());
  } catch (error) {
    show(error);
  }
};
const nothing = () => {};
[
  () => fs.readFileSync(),
  () => fs.readFileSync('a\0b'),
  () => fs.readFileSync(__filename, 'utf9'),
  () => fs.readFileSync(__filename, 5),
  () => fs.readFileSync('.'),
  () => fs.readFile(__filename),
  () => fs.readFile(__filename, 'utf8'),
  () => fs.readFile(__filename, { signal: {} }, nothing),
  () => fs.readFile({}, nothing),
  () => fs.writeFile('a.txt', 5, nothing),
  () => fs.writeFile('a.txt', 'text'),
  () => fs.writeFileSync('a.txt'),
  () => fs.appendFileSync('a.txt', ['a']),
  () => fs.writeFileSync('no/a.txt', ''),
  () => fs.stat('.'),
  () => fs.statSync('none', { throwIfNoEntry: false }),
  () => fs.mkdirSync('a', { recursive: 1 }),
  () => [path.basename(fs.mkdirSync('a/b', { recursive: true })), fs.mkdirSync('a/b', { recursive: true })],
  () => fs.rmSync('a'),
  () => fs.rmdirSync('a'),
  () => fs.renameSync('a'),
  () => fs.copyFileSync('none', 'b'),
  () => [fs.existsSync(), fs.existsSync(Buffer.from('a')), fs.existsSync({})],
  () => fs.rmSync('a', { recursive: true }),
  () => crypto.randomBytes(-1),
  () => crypto.randomBytes('1'),
  () => crypto.randomBytes(1, 1),
  () => crypto.pbkdf2Sync(1, 'salt', 1, 1, 'sha1'),
  () => crypto.pbkdf2Sync('key', 'salt', 1.5, 1, 'sha1'),
  () => crypto.pbkdf2('key', 'salt', 1, 1, nothing),
  () => crypto.createHash(),
  () => crypto.createHash('md5').update(1),
  () => {
    const hash = crypto.createHash('md5').update(new Uint16Array([258]));
    return [console.log(hash.digest('base64url')), hash.digest()];
  },
  () => path.join('a', 1),
  () => path.resolve(null),
  () => path.basename(),
  () => path.basename('a', 1),
  () => path.relative('a'),
  () => path.format('a'),
  () => [path.format({ name: 'a', ext: 'txt' }), path.parse('/a/b.c'), path.join(''), path.extname('.a')],
  () => util.inherits(nothing),
  () => util.promisify(),
  () => util.callbackify(async () => {})(),
  () => process.stdout.write(1),
  () => process.stdout.write(null),
  () => process.stdout.write(Buffer.from('bytes ')),
  () => process.hrtime([1]),
  () => process.exit('seven'),
  () => (process.exitCode = 1.5),
  () => [(process.exitCode = '0'), process.exitCode],
  () => {
    Object.assign(process.env, { A: 1, B: undefined, C: [1, 2], D: null });
    delete process.env.D;
    return [process.env.A, process.env.B, process.env.C, 'D' in process.env, { ...process.env }.A];
  },
  () => (process.env.A = Symbol('a')),
  () => Object.defineProperty(process.env, 'A', { value: 'a' }),
  () => [process.version.split('.')[0], process.listenerCount('warning')],
].forEach(attempt);

(async () => {
  const signal = AbortSignal.abort();
  fs.readFile(__filename, { signal }, show);
  console.log('after an aborted read');
  await fs.promises.writeFile('b.txt', 'text', { signal }).catch(show);
  await fs.promises.writeFile('b.txt', { a: 1 }).catch(show);
  await fs.promises.readFile(1.5).catch(show);
  await timers.setTimeout('1').catch(show);
  await timers.setImmediate(0, { ref: 1 }).catch(show);
  const stop = new AbortController();
  const written = util.promisify(fs.writeFile)('b.txt', 'text', stop);
  stop.abort('enough');
  await written.catch((error) => console.log(error.code, error.cause, error.constructor.name));
  console.log(fs.readFileSync('b.txt'));
  await fs.promises.rm('b.txt');
  await import('./none.mjs').catch((error) => console.log(error.name, error.code));
})();
