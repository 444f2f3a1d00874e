// express.static reads on the pool, so next() returns before a file is sent.
// host: node
import { mkdirSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import express from 'express';

mkdirSync('public');
writeFileSync('public/index.html', '<h1>Hello</h1>');
const app = express();
app.use((request, response, next) => {
  next();
  console.log('next returned, ended:', response.writableEnded);
});
app.get('/old', (request, response) => response.redirect(301, '/'));
app.get('/page', (request, response) => response.sendFile('index.html', { root: 'public' }));
app.use('/site', express.static('public'));

const server = app.listen(0, '127.0.0.1');
await new Promise((resolve) => server.on('listening', resolve));
async function ask(path, headers) {
  const options = { host: '127.0.0.1', port: server.address().port, path, headers };
  const response = await new Promise((resolve) => get(options, resolve));
  const chunks = await response.toArray();
  console.log(response.statusCode, response.headers['content-type'], Buffer.concat(chunks).toString());
  return response.headers;
}
const { etag } = await ask('/site/');
await ask('/site/', { 'if-none-match': etag });
await ask('/page', { range: 'bytes=4-8' });
await ask('/old');
server.close();
