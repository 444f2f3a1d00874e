const channel = new MessageChannel();
channel.port1.onmessage = function onMessage() {
  console.log('message');
};

setTimeout(function onTimer() {
  console.log('timer');
}, 0);
channel.port2.postMessage('hello');

queueMicrotask(() => console.log('microtask'));
