// host: node
// A stack's heading is written when it is first read. Which message it then has depends on the host.
const heading = (error) => String(error.stack).split('\n')[0];

const reworded = new Error('first');
reworded.message = 'second';
console.log(heading(reworded));

class Late extends Error {
  constructor() {
    super();
    this.name = 'Late';
    this.message = 'set afterwards';
  }
}
console.log(heading(new Late()));

try {
  null.size;
} catch (error) {
  error.message = 'with more context';
  console.log(heading(error));
}

const plain = { name: 'Plain', message: 'first' };
Error.captureStackTrace(plain);
plain.message = 'second';
console.log(heading(plain));

console.log(heading(Object.create(new Error('inherited'))));
const frozen = Object.freeze(new Error('frozen'));
frozen.stack = 'replaced';
console.log(heading(frozen));
