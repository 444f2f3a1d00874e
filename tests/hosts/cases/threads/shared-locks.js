const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
function use(name, mode, ms) {
  return navigator.locks.request('data', { mode }, async (lock) => {
    console.log(name, 'holds', lock.name, lock.mode);
    await sleep(ms);
    console.log(name, 'is done');
    return name;
  });
}
const all = [use('r1', 'shared', 300), use('r2', 'shared', 600), use('w', 'exclusive', 1), use('r3', 'shared', 1)];
navigator.locks.request('data', { ifAvailable: true }, (lock) => console.log('available:', lock));
Promise.all(all).then((names) => console.log(names.join()));
