// network: broken status 500
// network: down fail
// message: prices "one" @ 800
// message: prices price "two" @ 850
// message: prices close @ 900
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
  const prices = watch('prices', new EventSource('/prices'));
  await next(prices, 'error');
  await next(prices, 'open');
  prices.close();
  console.log('closed', prices.readyState === EventSource.CLOSED, prices.withCredentials);

  await next(watch('broken', new EventSource('/broken')), 'error');
  const down = watch('down', new EventSource('/down'));
  await next(down, 'error');
  down.close();
  attempt(() => new EventSource('https://'));
  clearInterval(keepAlive);
}
main();
