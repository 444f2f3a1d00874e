// host: node
const http = require('http');
const server = http.createServer((request, response) => {
  for (const type of ['data', 'end', 'close']) request.on(type, () => console.log('request', type));
  response.on('close', () => console.log('response close')).destroy();
});
server.listen(0, () => {
  const client = http.request({ host: '127.0.0.1', port: server.address().port, method: 'POST', agent: false });
  client.on('error', (error) => server.close(() => console.log(error.code, error.message))).end('body');
});
