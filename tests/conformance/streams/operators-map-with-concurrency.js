// host: node
const { Readable } = require('stream');
const { setTimeout: sleep } = require('timers/promises');
(async () => {
  const slow = async (n) => {
    console.log('start', n);
    await sleep(40 - n * 10);
    return n * n;
  };
  console.log(await Readable.from([1, 2, 3]).map(slow, { concurrency: 2 }).toArray());
  console.log(await Readable.from([1, 2, 3, 4, 5]).filter((n) => n % 2).drop(1).take(1).toArray());
  console.log(await Readable.from([1, 2]).flatMap((n) => [n, -n]).reduce((sum, n) => `${sum} ${n}`));
  console.log(await Readable.from([1, 2]).some((n) => n > 1), await Readable.from([1, 2]).every((n) => n > 1));
  await Readable.from('xy').forEach((text) => console.log(text));
})();
