new Worker('lib/worker.js', { name: 'helper' }).onmessage = (event) => console.log(event.data);
