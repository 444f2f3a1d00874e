// host: node
import { once } from 'node:events';
import http from 'node:http';

const server = http.createServer((_request, response) => {
  response.setHeader('Set-Cookie', ['user=ada', 'theme=dark']);
  response.setHeader('X-Tag', ['a', 'b']);
  response.end();
});
await once(server.listen(0), 'listening');
const { headers } = await fetch(`http://127.0.0.1:${server.address().port}/`);
console.log(headers.getSetCookie(), headers.get('set-cookie'));
for (const [name, value] of headers) if (/^(set|x)-/.test(name)) console.log(name, value);
console.log(new Headers([['set-cookie', 'a=1'], ['set-cookie', 'b=2']]));
server.close();
