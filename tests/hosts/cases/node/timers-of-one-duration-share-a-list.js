// host: node
setTimeout(() => console.log('first 10'), 10);
setTimeout(() => console.log('150'), 150);
const start = Date.now();
while (Date.now() - start < 200) {}
setTimeout(() => console.log('second 10'), 10);
while (Date.now() - start < 300) {}
