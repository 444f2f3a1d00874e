// A throw, a rejection and next(error) all skip the routes that follow, and reach the error handler.
// host: node
import express, { Router } from 'express';

const api = Router();
api.param('id', (request, response, next, id) => next(id === '0' ? new RangeError('no such book') : undefined));
api.get('/books/:id', (request, response) => response.json({ ...request.params, ...request.query }));
api.get('/throws', () => {
  process.nextTick(() => console.log('nextTick'));
  throw new Error('at once');
});
api.get('/rejects', async () => {
  process.nextTick(() => console.log('nextTick'));
  throw new Error('in a microtask');
});

const app = express();
app.use('/api', api);
app.use((request, response, next) => {
  console.log('no route for', request.url);
  next();
});
app.use((error, request, response, next) => {
  console.log('handler got', error.message);
  response.status(500).send(error.name);
});

const server = app.listen(0, '127.0.0.1', async () => {
  for (const path of ['books/a%20b?page=2', 'books/0', 'throws', 'rejects', 'other']) {
    const response = await fetch(`http://127.0.0.1:${server.address().port}/api/${path}`);
    console.log(response.status, JSON.stringify(await response.text()));
  }
  server.close();
});
