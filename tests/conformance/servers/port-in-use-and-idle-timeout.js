// host: node
const net = require('net');
const first = net.createServer((socket) => {
  socket.setTimeout(50, () => {
    console.log('idle for too long');
    socket.resetAndDestroy();
  });
  socket.on('data', (data) => console.log('got', `${data}`));
});
first.listen(0, () => {
  const { port } = first.address();
  net.createServer().listen(port).on('error', (error) => {
    console.log(error.code, error.syscall, error.message.replace(port, 'PORT'));
    const client = net.connect(port, '127.0.0.1');
    setTimeout(() => client.write('still here'), 25);
    client.on('error', (error) => console.log(error.message)).on('close', (hadError) => {
      console.log('close', hadError);
      first.unref();
    });
  });
});
process.on('exit', () => console.log('an unreferenced server lets it exit:', first.listening));
