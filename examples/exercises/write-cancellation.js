function sleep(ms, signal) {
  // Make it stop when signal aborts.
  return new Promise((go) => setTimeout(go, ms));
}

async function poll(ask, ms, signal) {
  // And this one too.
  while (!(await ask())) await sleep(ms);
}

const controller = new AbortController();
setTimeout(() => controller.abort(), 250);

let count = 0;
function ask() {
  console.log('ask', ++count);
  return count === 6;
}
poll(ask, 100, controller.signal)
  .catch(({ name }) => console.log(name));
