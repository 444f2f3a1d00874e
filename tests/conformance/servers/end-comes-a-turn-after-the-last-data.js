// host: node
const net = require('net');
const server = net.createServer({ allowHalfOpen: true }, (peer) => peer.resume().on('end', () => peer.end('bye')));
server.listen(0, () => {
  const client = net.connect(server.address().port, '127.0.0.1').end();
  client.on('data', () => {
    console.log('data');
    setImmediate(() => console.log('immediate'));
  });
  client.on('end', () => server.close(() => console.log('end')));
});
