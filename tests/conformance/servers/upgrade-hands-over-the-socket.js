// host: node
const http = require('http');
const server = http.createServer().on('upgrade', (request, socket) => {
  socket.write('HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: echo\r\n\r\n');
  socket.pipe(socket);
});
server.listen(0, '127.0.0.1', () => {
  const request = http.request({ host: '127.0.0.1', port: server.address().port, headers: { Connection: 'Upgrade', Upgrade: 'echo' } });
  request.end().on('upgrade', (response, socket) => {
    console.log(response.statusCode, response.headers.upgrade);
    socket.end('hello').on('data', (data) => console.log(`${data}`)).on('close', () => server.close(() => console.log('closed')));
  });
});
