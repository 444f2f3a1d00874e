// host: node
const { pipeline } = require('stream/promises');
let turns = 0;
const count = () => ++turns < 60 && Promise.resolve().then(count);
count();
pipeline(
  async function* () {
    yield 1;
    yield 2;
  },
  async function* (numbers) {
    for await (const n of numbers) yield n * 10;
  },
  async (numbers) => {
    for await (const n of numbers) console.log(n, 'after', turns, 'microtasks');
    return 'all';
  },
).then((result) => console.log(result, turns));
