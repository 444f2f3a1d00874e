// Random servers and clients on Node's loopback, among ticks, microtasks and immediates.

import { FEATURES as BASIC, required } from './node.mjs';
import { Writer } from './writer.mjs';

export { openEngine } from './node.mjs';

const SOCKET_EVENTS = ['data', 'end', 'finish', 'close'];

const soon = (w, statement) =>
  w.pick([
    statement,
    statement,
    `process.nextTick(() => { ${statement} });`,
    `setImmediate(() => { ${statement} });`,
  ]);

function listeners(w, name, types) {
  const chosen = types
    .filter(() => w.chance(0.55))
    .map((type) => `.on('${type}', ${w.callback(`${name} ${type}`)})`);
  return `${name}.on('error', (error) => { ${w.log(`${name} error`, 'error.code')} })${chosen.join('')};`;
}

const ending = (w, name) =>
  soon(w, w.pick([`${name}.end();`, `${name}.end('bye');`, `${name}.end('bye');`, `${name}.destroy();`]));

function tcp(w) {
  const net = required(w, 'net');
  const serverEnds = w.chance(0.5);
  const talk = (name, ends) =>
    `${listeners(w, name, SOCKET_EVENTS)} ${name}.resume(); ${w.chance(0.5) ? `${name}.write('hi');` : ''} ${ends ? ending(w, name) : ''}`;
  return {
    server: `${net}.createServer((peer) => { ${w.body('accepted')} ${talk('peer', serverEnds)} })`,
    client: `const client = ${net}.connect(port, '127.0.0.1', ${w.callback('connected')}); ${talk('client', !serverEnds)}`,
  };
}

function web(w) {
  const http = required(w, 'http');
  const answer = `${w.chance(0.4) ? "response.write('part');" : ''} ${ending(w, 'response')}`;
  const serve = `${listeners(w, 'request', ['data', 'end', 'close'])} ${listeners(w, 'response', ['finish', 'close'])}`;
  const options = `{ host: '127.0.0.1', port, method: 'POST', ${w.chance(0.5) ? 'agent: false' : ''} }`;
  const read = `${w.body('replied')} ${listeners(w, 'reply', ['data', 'end', 'aborted', 'close'])} reply.resume();`;
  return {
    server: `${http}.createServer((request, response) => { ${w.body('requested')} ${serve} ${soon(w, answer)} })`,
    client:
      `const client = ${http}.request(${options}, (reply) => { ${read} }); ${listeners(w, 'client', ['socket', 'finish', 'close'])} ` +
      `${w.chance(0.4) ? "client.write('part');" : ''} ${soon(w, w.pick(['client.end();', "client.end('body');"]))}`,
  };
}

export function generate(seed) {
  const writer = new Writer(seed, {
    tick: BASIC.tick,
    microtask: BASIC.microtask,
    immediate: BASIC.immediate,
  });
  const { server, client } = writer.pick([tcp, web])(writer);
  const close = `client.on('close', () => server.close(${writer.callback('server closed')}));`;
  const lines = [
    `const server = ${server};`,
    `server.listen(0, () => { const { port } = server.address(); ${client} ${close} });`,
  ];
  return { code: `// host: node\n${writer.program(lines)}` };
}
