// host: node
process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
process.on('rejectionHandled', () => console.log('handled late'));
const promise = Promise.reject('no');
const early = Promise.reject('caught in a tick');
process.nextTick(() => early.catch(console.log));
setTimeout(() => promise.catch(() => console.log('catch')), 5);
