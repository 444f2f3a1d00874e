// host: node
const stream = require('stream');
const util = require('util');
function Counter() {
  stream.Readable.call(this, { highWaterMark: 2 });
  this.n = 0;
}
util.inherits(Counter, stream.Readable);
Counter.prototype._read = function () {
  this.push(++this.n > 5 ? null : String(this.n));
};
class Shout extends stream.Transform {
  _transform(chunk, encoding, done) {
    done(null, `${chunk}!`);
  }
  _flush(done) {
    done(null, '\n');
  }
}
const bare = stream.Readable();
bare._read = () => {};
bare.on('readable', () => console.log('readable', bare.read(2), bare.read()));
bare.push('abc');
bare.push(null);
const shout = new Shout();
console.log(shout instanceof stream.Writable, shout instanceof stream, bare instanceof stream.Writable, shout.eventNames());
new Counter().pipe(shout).pipe(process.stdout);
shout.on('close', () => console.log('stdout stays open:', process.stdout.writable));
