// Preloaded into a program that has `// request:` comments. It sends them to the first server that the program
// opens, and closes that server once all are answered, so that the program ends.

const http = require('node:http');
const { setTimeout: sleep } = require('node:timers/promises');
const { isMainThread, Worker, workerData } = require('node:worker_threads');

const LOOPBACK = '127.0.0.1';

/** The client has a thread of its own, since the program may block the main one. */
function sendOnceListening(requests) {
  const { listen } = http.Server.prototype;
  let hasClient = false;
  http.Server.prototype.listen = function (port, host, ...rest) {
    if (host !== LOOPBACK) throw new Error(`a recorded server must call listen(port, '${LOOPBACK}')`);
    this.once('listening', () => {
      if (hasClient) return;
      hasClient = true;
      const plan = { port: this.address().port, requests };
      new Worker(__filename, { workerData: plan, execArgv: [] }).on('exit', () => this.close());
    });
    return listen.call(this, port, host, ...rest);
  };
}

async function send(port, { method, path, at }) {
  await sleep(at);
  http.request({ host: LOOPBACK, port, method, path, agent: false }, (response) => response.resume()).end();
}

if (isMainThread) {
  sendOnceListening(JSON.parse(process.env.LOOPSCOPE_REQUESTS));
} else if (require.main === module) {
  for (const request of workerData.requests) send(workerData.port, request);
}
