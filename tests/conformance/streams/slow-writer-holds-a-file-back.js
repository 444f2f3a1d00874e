// host: node
const fs = require('fs');
const { Writable } = require('stream');
fs.writeFileSync('wide.txt', 'x'.repeat(40));
const source = fs.createReadStream('wide.txt', { highWaterMark: 8, start: 4, end: 35 });
const sink = new Writable({
  highWaterMark: 4,
  write(chunk, _, done) {
    console.log('writing', chunk.length, 'with', source.readableLength, 'read ahead');
    setTimeout(done, 30);
  },
});
for (const type of ['pause', 'resume', 'end']) source.on(type, () => console.log(type));
sink.on('drain', () => console.log('drain')).on('close', () => fs.unlinkSync('wide.txt'));
source.pipe(sink);
