const worker = new Worker('holder.js');
worker.onmessage = () => {
  navigator.locks.request('key', () => console.log('the page has it'));
  setTimeout(() => {
    console.log('terminate');
    worker.terminate();
  }, 200);
};
