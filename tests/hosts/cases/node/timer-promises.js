// host: node
const { setTimeout: sleep, setImmediate: immediate, setInterval: every } = require('timers/promises');
const { promisify } = require('util');
async function main() {
  console.log(await immediate('immediate'), await promisify(setTimeout)(2, 'promisified'));
  let count = 0;
  for await (const value of every(3, 'beat')) {
    console.log(value);
    if (++count === 2) break;
  }
  const controller = new AbortController();
  setTimeout(() => controller.abort(), 2);
  await sleep(5000, 'late', { signal: controller.signal }).catch((error) => console.log(error.name, error.code));
}
main();
