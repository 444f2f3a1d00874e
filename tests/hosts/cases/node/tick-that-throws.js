// host: node
process.on('uncaughtException', (error, origin) => console.log(error.message, origin));
process.nextTick(() => {
  throw new Error('in a tick');
});
process.nextTick(() => console.log('next tick'));
setTimeout(() => Promise.reject(new Error('rejected')), 20);
