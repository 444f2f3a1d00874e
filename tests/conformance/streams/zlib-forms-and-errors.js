// host: node
const zlib = require('zlib');
const { promisify } = require('util');
const text = 'the loop turns, and the pool works. '.repeat(2000);
console.log(zlib.gzipSync('hello hello hello').toString('base64'), zlib.deflateRawSync('').length);
console.log(zlib.unzipSync(zlib.deflateSync(text)).length);
try {
  zlib.gunzipSync(zlib.gzipSync(text).subarray(0, 40));
} catch (error) {
  console.log(error.code, error.message);
}
zlib.gunzip('not gzip', async (error) => {
  console.log(error.code, error.errno, error.message);
  const packed = await promisify(zlib.gzip)(text);
  const sizes = [];
  zlib.createGunzip().on('data', (chunk) => sizes.push(chunk.length)).on('end', () => console.log(sizes)).end(packed);
});
process.nextTick(() => console.log('tick'));
