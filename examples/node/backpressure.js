// host: node
const { Writable } = require('node:stream');

const disk = new Writable({
  highWaterMark: 6,
  write(word, encoding, done) {
    setTimeout(function save() {
      console.log('saved ' + word);
      done();
    }, 100);
  },
});
disk.on('drain', () => console.log('drain'));

for (const word of ['tea', 'rice', 'soup']) {
  console.log(word, disk.write(word));
}
