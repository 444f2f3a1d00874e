// host: node
const http = require('http');
const { AsyncLocalStorage, AsyncResource } = require('async_hooks');
const { EventEmitter } = require('events');
const storage = new AsyncLocalStorage();
const bus = new EventEmitter();
storage.run('outer', () => {
  bus.on('ping', () => console.log('plain listener', storage.getStore()));
  bus.on('ping', AsyncResource.bind(() => console.log('bound listener', storage.getStore())));
});
const server = http.createServer((request, response) =>
  storage.run(request.url, async () => {
    await new Promise((resolve) => setTimeout(resolve, request.url === '/slow' ? 60 : 10));
    bus.emit('ping');
    response.end(storage.getStore());
  }),
);
server.listen(0, async () => {
  const get = (path) => fetch(`http://127.0.0.1:${server.address().port}${path}`).then((reply) => reply.text());
  console.log(await Promise.all([get('/slow'), get('/fast')]), storage.getStore());
  server.close();
});
