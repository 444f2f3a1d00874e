const worker = new Worker('spin.js');
worker.onmessage = (event) => {
  console.log(event.data);
  setTimeout(() => {
    worker.terminate();
    console.log('terminated');
  }, 1000);
};
