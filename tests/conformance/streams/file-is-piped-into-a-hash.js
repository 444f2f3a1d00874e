// host: node
const { createHash } = require('crypto');
const fs = require('fs');
const os = require('os');
const path = require('path');
const { Transform } = require('stream');
const { pipeline } = require('stream/promises');

async function main() {
  const folder = await fs.promises.mkdtemp(path.join(os.tmpdir(), 'sums-'));
  console.log(/sums-\w{6}$/.test(folder), folder === fs.mkdtempSync(`${folder}/inner-`));
  const file = path.join(folder, 'notes.txt');
  fs.writeFileSync(file, 'one two three');

  const sha = createHash('sha256');
  await pipeline(fs.createReadStream(file, { highWaterMark: 4 }), sha);
  console.log(sha.digest('hex'), sha instanceof Transform);

  const md5 = createHash('md5').setEncoding('hex');
  md5.on('data', (sum) => console.log('data', sum));
  md5.on('finish', () => console.log('finish'));
  md5.on('close', () => {
    fs.rmSync(folder, { recursive: true });
    console.log('close', fs.existsSync(folder));
  });
  md5.update('zero ');
  fs.createReadStream(file).pipe(md5);
}
main();
