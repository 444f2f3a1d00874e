addEventListener('error', (event) => {
  console.log('window:', event.message, event.error);
  event.preventDefault();
});
const worker = new Worker(URL.createObjectURL(new Blob(['\nthrow new RangeError("too far")'])));
worker.onerror = (event) => console.log('worker:', event.message, event.lineno);
