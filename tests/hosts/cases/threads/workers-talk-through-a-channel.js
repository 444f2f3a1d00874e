const { port1, port2 } = new MessageChannel();
const [left, right] = [new Worker('peer.js'), new Worker('peer.js')];
right.onmessage = (event) => console.log(event.data);
port1.postMessage('sent before the transfer');
left.postMessage('left', [port1]);
right.postMessage('right', { transfer: [port2] });
try {
  left.postMessage('again', [port1]);
} catch (error) {
  console.log(error.name);
}
