// host: node
const { Worker } = require('worker_threads');
const { once } = require('events');
const run = (...args) => new Promise((resolve) =>
  new Worker(...args).on('error', (error) => console.log(error.name, error.code, error.message.slice(0, 18))).on('exit', resolve));
(async () => {
  console.log(await run('./missing.js'));
  console.log(await run('Promise.reject(Object.assign(new TypeError("rejected"), { code: "MINE" }))', { eval: true }));
  try {
    new Worker('bare.js');
  } catch (error) {
    console.log(error.code);
  }
  new Worker('setInterval(() => {}, 1000)', { eval: true }).on('exit', () => console.log('never')).unref();
  console.log('an unreferenced worker lets it exit');
})();
