// host: node
const { Writable } = require('stream');
const batch = new Writable({
  construct(done) {
    console.log('constructing');
    setTimeout(done, 5);
  },
  writev(chunks, done) {
    console.log('batch of', chunks.map(({ chunk }) => `${chunk}`));
    process.nextTick(done);
  },
  final(done) {
    console.log('final');
    done();
  },
  destroy(error, done) {
    console.log('destroy', error);
    done(error);
  },
});
batch.cork();
batch.write('a', (error) => console.log('a written', error));
batch.write('b');
console.log(batch.writableCorked, batch.writableLength);
process.nextTick(() => batch.uncork());
batch.end('c', (error) => console.log('ended', error)).on('close', () => console.log('close'));
batch.on('error', (error) => console.log(error.code));
setTimeout(() => batch.write('late', (error) => console.log(error.message)), 30);
