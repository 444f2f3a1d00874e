// host: node
const http = require('http');
const net = require('net');
const attempt = (act) => { try { act(); } catch (error) { console.log(error.code, error.message); } };
const server = http.createServer(async (request, response) => {
  let body = '';
  for await (const chunk of request) body += chunk;
  response.sendDate = false;
  attempt(() => response.setHeader('bad name', 1));
  attempt(() => response.writeHead(42));
  if (request.url === '/empty') return response.writeHead(204).end('ignored');
  response.writeHead(201, { 'Content-Type': 'text/plain' });
  attempt(() => response.setHeader('Late', 1));
  attempt(() => response.write(5));
  response.write(`${request.method} `);
  response.end(body);
});
server.listen(0, '127.0.0.1', () => {
  const socket = net.connect(server.address().port, '127.0.0.1');
  let text = '';
  socket.on('data', (data) => (text += data)).on('close', () => server.close(() => console.log(JSON.stringify(text))));
  socket.write('PUT /a HTTP/1.1\r\nHost: x\r\nContent-Length: 2\r\n\r\nhi');
  setTimeout(() => socket.write('GET /empty HTTP/1.1\r\nHost: x\r\n\r\n'), 30);
  setTimeout(() => socket.write('nonsense\r\n\r\n'), 60);
});
