// host: node
import { createServer } from 'node:http';
import { once } from 'node:events';
import { json } from 'node:stream/consumers';
const server = createServer(async (request, response) => {
  if (request.url === '/old') return response.writeHead(307, { location: '/new' }).end();
  if (request.url === '/cut') return response.write('some', () => setTimeout(() => response.destroy(), 20));
  if (request.url === '/never') return;
  response.end(JSON.stringify({ got: await json(request), type: request.headers['content-type'] }));
});
await once(server.listen(0), 'listening');
const base = `http://127.0.0.1:${server.address().port}`;
const moved = await fetch(`${base}/old`, { method: 'POST', body: '[1]' });
console.log(moved.status, moved.redirected, moved.url.endsWith('/new'), await moved.clone().json());
await moved.text();
await moved.text().catch((error) => console.log(error.message));
const cut = await fetch(`${base}/cut`);
await cut.text().catch((error) => console.log(error.message, error.cause.code));
await fetch(`${base}/never`, { signal: AbortSignal.timeout(30) }).catch((error) => console.log(error.name));
await fetch('/relative').catch((error) => console.log(error.message));
server.closeAllConnections();
await once(server.close(), 'close');
await new Promise((resolve) => setTimeout(resolve, 20));
await fetch(base).catch((error) => console.log(error.message, error.cause.code));
console.log(await new Response('own').text(), new Headers({ A: '1' }).get('a'));
