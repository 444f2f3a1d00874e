// host: node
const { pipeline, Readable, Transform, Writable } = require('stream');
const watch = (name, stream) => ['end', 'finish', 'error', 'close'].reduce((s, type) => s.on(type, () => console.log(name, type)), stream);
const source = watch('source', Readable.from(['a', 'b', 'bad', 'c']));
const check = watch('check', new Transform({
  objectMode: true,
  transform(word, _, done) {
    setImmediate(() => done(word === 'bad' ? new Error('bad word') : null, word));
  },
}));
const sink = watch('sink', new Writable({
  objectMode: true,
  write(word, _, done) {
    console.log('stored', word);
    done();
  },
}));
pipeline(source, check, sink, (error) => console.log('pipeline:', error.message, source.destroyed));
