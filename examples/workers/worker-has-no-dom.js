const worker = new Worker('worker.js');
const order = { item: 'tea' };

worker.onmessage = function show(event) {
  document.querySelector('#out').textContent = event.data;
  console.log('the worker has', event.data);
  console.log('the page still has', order.item);
};
worker.postMessage(order);
