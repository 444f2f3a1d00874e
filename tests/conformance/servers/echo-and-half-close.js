// host: node
const net = require('net');
const log = (name, socket) => ['connect', 'ready', 'end', 'finish', 'close'].forEach((type) => socket.on(type, (...args) => console.log(name, type, ...args, socket.readyState)));
const server = net.createServer({ allowHalfOpen: true }, (socket) => {
  log('server', socket);
  console.log(socket.remoteAddress, socket.remoteFamily, socket.localPort === server.address().port);
  socket.pipe(socket);
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1');
  log('client', client);
  client.end('ping', () => console.log('sent'));
  client.on('data', (data) => console.log('echo', `${data}`, client.bytesRead, client.bytesWritten));
  client.on('close', () => server.close(() => console.log('server closed')));
});
