// host: node
const http = require('http');
const net = require('net');

const web = http.createServer();
web.on('clientError', (error, socket) => {
  console.log('server:', error.code, error.message);
  socket.destroy();
  web.close(askAChatServer);
});
web.listen(0, () => net.connect(web.address().port, '127.0.0.1').resume().write('hello'));

function askAChatServer() {
  const chat = net.createServer((socket) => socket.resume().write('Welcome!'));
  chat.listen(0, () => {
    http.get({ host: '127.0.0.1', port: chat.address().port }).on('error', (error) => {
      console.log('client:', error.code, error.message);
      chat.close();
    });
  });
}
