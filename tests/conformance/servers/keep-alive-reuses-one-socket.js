// host: node
const http = require('http');
let connections = 0;
const server = http.createServer((request, response) => {
  response.sendDate = false;
  response.setHeader('X-Seen', [request.url, request.headers.connection]);
  response.end(`connection ${connections}`);
});
server.on('connection', () => connections++);
const agent = new http.Agent({ keepAlive: true, maxSockets: 1 });
function get(path, done) {
  const request = http.get({ port: server.address().port, path, agent }, (response) => {
    response.setEncoding('utf8');
    response.on('data', (text) => console.log(path, text, request.reusedSocket, response.headers));
    response.on('end', () => setImmediate(done));
  });
  request.on('close', () => console.log(path, 'closed'));
}
server.listen(0, () => {
  get('/a', () => {});
  get('/b', () => get('/c', () => server.close(() => console.log('server closed'))));
});
