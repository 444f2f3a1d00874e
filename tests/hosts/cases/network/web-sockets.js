// network: mirror echo
// network: down status fail,200
// message: chat "hello" @ 800
// message: chat close @ 900
const keepAlive = setInterval(() => {}, 1000);
const next = (target, type) => new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
const pause = () => new Promise((resolve) => setTimeout(resolve, 50));

function attempt(run) {
  try {
    run();
  } catch (error) {
    console.log(String(error));
  }
}

function watch(name, target) {
  for (const type of ['open', 'message', 'price', 'error', 'close']) {
    target.addEventListener(type, (event) => {
      const { data = '', code, reason, wasClean } = event;
      const ending = code ? JSON.stringify({ code, reason, wasClean }) : '';
      console.log(name, type, event.constructor.name, target.readyState, `${data}${ending}`);
      queueMicrotask(() => console.log('microtask'));
    });
  }
  console.log(name, 'made', target.readyState);
  return target;
}

async function main() {
  await next(watch('chat', new WebSocket('/chat')), 'close');
  await next(watch('down', new WebSocket('/down')), 'close');
  const again = watch('again', new WebSocket('/down'));
  again.onopen = () => again.close();
  await next(again, 'close');

  const early = watch('early', new WebSocket('/mirror'));
  early.close();
  console.log('closing', early.readyState);
  await next(early, 'close');

  const echo = watch('echo', new WebSocket('/mirror', ['first', 'second']));
  attempt(() => echo.send('too soon'));
  await next(echo, 'open');
  console.log(echo.protocol, echo.binaryType);
  for (const data of ['héllo', {}, new Uint8Array(3)]) echo.send(data);
  console.log('buffered', echo.bufferedAmount);
  for (let count = 0; count < 3; count++) await next(echo, 'message');
  await pause();
  console.log('buffered', echo.bufferedAmount);
  echo.binaryType = 'arraybuffer';
  echo.send(new Blob(['a']));
  await next(echo, 'message');

  attempt(() => echo.close(1001));
  attempt(() => echo.close(1000, 'x'.repeat(124)));
  echo.send('unanswered');
  echo.close(4000, 'done');
  await next(echo, 'close');
  await pause();
  echo.send('too late');
  console.log('buffered', echo.bufferedAmount);

  for (const args of [['ftp://a'], ['wss://a/#b'], ['wss://'], ['/a', ['b', 'b']], ['/a', 'b c']]) {
    attempt(() => new WebSocket(...args));
  }
  clearInterval(keepAlive);
}
main();
