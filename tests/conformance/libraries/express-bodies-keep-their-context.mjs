// A body's parser waits for the stream, and the request's store is still there afterwards.
// host: node
import { AsyncLocalStorage } from 'node:async_hooks';
import express from 'express';

const storage = new AsyncLocalStorage();
let count = 0;
const app = express();
app.use((request, response, next) => {
  storage.run(++count, next);
  console.log('next returned, body:', request.body);
});
app.use(express.json(), express.urlencoded({ extended: true }), express.text());
app.post('/', (request, response) => {
  console.log(storage.getStore(), request.body);
  request.secret = 'key';
  response.cookie('user', 'ada', { signed: true }).sendStatus(201);
});
app.use((error, request, response, next) => response.status(error.status).send(error.type));

const server = app.listen(0, '127.0.0.1', async () => {
  for (const [type, body] of [
    ['application/json', '{"tags":["é"]}'],
    ['application/json', '{broken'],
    ['application/x-www-form-urlencoded', 'user[name]=Ada+L'],
    ['text/plain', 'hello'],
  ]) {
    const options = { method: 'POST', headers: { 'content-type': type }, body };
    const response = await fetch(`http://127.0.0.1:${server.address().port}`, options);
    console.log(response.status, await response.text(), response.headers.get('set-cookie'));
  }
  server.close();
});
