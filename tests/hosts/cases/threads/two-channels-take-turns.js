const a = new MessageChannel();
const b = new MessageChannel();
a.port2.onmessage = (event) => console.log(event.data);
b.port2.onmessage = (event) => console.log(event.data);
a.port1.postMessage('a1');
a.port1.postMessage('a2');
b.port1.postMessage('b1');
b.port1.postMessage('b2');
