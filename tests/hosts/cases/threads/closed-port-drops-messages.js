const { port1, port2 } = new MessageChannel();
port2.onmessage = (event) => {
  console.log(event.data);
  port2.close();
};
port1.postMessage('delivered');
port1.postMessage('dropped');
setTimeout(() => console.log('end'), 100);
