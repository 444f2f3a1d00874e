// When the body of a Response that the program made is read, among the microtasks and two timers.
function formWith(value) {
  const data = new FormData();
  data.set('a', value);
  return data;
}
const readings = {
  none: () => new Response().text(),
  text: () => new Response('a').arrayBuffer(),
  bytes: () => new Response(new Uint8Array(1)).blob(),
  form: () => new Response(formWith('1')).formData(),
  request: () => new Request('/', { method: 'POST', body: new URLSearchParams('a=1') }).text(),
  'blob as a blob': () => new Response(new Blob(['1'])).blob(),
  'blob as text': () => new Response(new Blob(['1'])).text(),
  clone: () => new Response('1').clone().json(),
};

// A message starts each, since timers that are nested deeply would be late.
const { port1, port2 } = new MessageChannel();
const names = Object.keys(readings);
port1.onmessage = async () => {
  const name = names.shift();
  const log = (what) => console.log(name, what);
  setTimeout(() => log('earlier timer'));
  const reading = readings[name]().then(() => log('read'));
  queueMicrotask(() => log('microtask'));
  await Promise.all([reading, new Promise((resolve) => setTimeout(() => resolve(log('later timer'))))]);
  if (names.length > 0) port2.postMessage(0);
};
setTimeout(() => port2.postMessage(0), 100);
