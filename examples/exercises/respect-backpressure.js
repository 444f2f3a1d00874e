// host: node
const { Writable } = require('stream');

async function writeAll(lines, stream) {
  // Make it wait when the stream is full.
  for (const line of lines) stream.write(line);
  stream.end();
}

const disk = new Writable({
  highWaterMark: 8,
  write(line, encoding, done) {
    console.log('buffered', this.writableLength);
    setTimeout(done, 10);
  },
});
const lines = Array(6).fill('row\n');
writeAll(lines, disk)
  .then(() => console.log('all written'));
