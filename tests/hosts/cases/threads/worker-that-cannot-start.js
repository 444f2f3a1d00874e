try {
  new Worker('https://example.com/worker.js');
} catch (error) {
  console.log(error.name);
}
new Worker('missing.js').onerror = (event) => console.log(event.type, event.message);
