// host: node
const { Worker, MessageChannel, BroadcastChannel } = require('worker_threads');
const { port1, port2 } = new MessageChannel();
const news = new BroadcastChannel('news');
news.onmessage = ({ data }) => {
  console.log('broadcast', data);
  news.close();
  port1.close();
};
const code = `
  const { workerData: { port }, BroadcastChannel } = require('worker_threads');
  port.once('message', (n) => {
    port.postMessage(n + 1);
    port.on('message', () => { const news = new BroadcastChannel('news'); news.postMessage('hello'); news.close(); });
  });
  port.on('close', () => process.exit(7));`;
new Worker(code, { eval: true, workerData: { port: port2 }, transferList: [port2] }).on('exit', (code) => console.log('exit', code));
port1.addEventListener('message', (event) => {
  console.log(event.type, event.data, port1.hasRef());
  port1.postMessage('go on');
});
port1.postMessage(1);
