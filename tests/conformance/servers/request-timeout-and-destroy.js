// host: node
const http = require('http');
const server = http.createServer((request, response) => {
  for (const type of ['aborted', 'close', 'error']) request.on(type, (error) => console.log('server request', type, error?.code));
  response.on('close', () => console.log('server response close', response.writableFinished));
  if (request.url === '/half') response.write('half');
});
server.listen(0, '127.0.0.1', () => {
  const base = `http://127.0.0.1:${server.address().port}`;
  const silent = http.get(`${base}/silent`, { timeout: 40 });
  silent.on('timeout', () => silent.destroy(new Error('too slow')));
  silent.on('error', (error) => console.log('client', error.message));
  silent.on('close', () => setTimeout(half, 20));
  const half = () =>
    http.get(`${base}/half`, (response) => {
      response.on('data', () => server.close().closeAllConnections());
      for (const type of ['aborted', 'error', 'close']) response.on(type, (error) => console.log('client response', type, error?.message));
    });
});
