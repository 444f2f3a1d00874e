const worker = new Worker('worker.js');

function work(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
}

worker.onmessage = function onReply(event) {
  console.log('page got reply', event.data);
  work(500);
  worker.terminate();
  console.log('worker terminated');
};

work(500);
console.log('script ends');
