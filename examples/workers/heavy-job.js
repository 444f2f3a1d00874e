function work(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
}
const pause = () => new Promise((go) => setTimeout(go, 0));
const ping = (way) =>
  setTimeout(() => console.log(way, '- page answers'), 0);

async function compare() {
  ping('one task');
  work(600);
  console.log('one task - job done');
  await pause();

  ping('chunks');
  for (let chunk = 0; chunk < 3; chunk++) {
    work(200);
    await pause();
  }
  console.log('chunks - job done');

  ping('worker');
  const worker = new Worker('worker.js');
  worker.onmessage = () => console.log('worker - job done');
  worker.postMessage(600);
}

compare();
