async function main() {
  await navigator.locks
    .request('a', () => {
      throw new Error('failed');
    })
    .catch((error) => console.log(error.message));
  await navigator.locks.request('a', async () => {
    const controller = new AbortController();
    const waiting = navigator.locks.request('a', { signal: controller.signal }, () => console.log('never'));
    const { held, pending } = await navigator.locks.query();
    console.log(held.length, pending.length, held[0].mode);
    controller.abort();
    await waiting.catch((error) => console.log(error.name));
  });
  console.log('end');
}
main();
