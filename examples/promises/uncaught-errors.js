addEventListener('error', (event) => {
  event.preventDefault();
  console.log('error event');
});
addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  console.log('unhandledrejection event');
});

Promise.reject(new Error('rejected'));
setTimeout(() => console.log('timer'), 0);
queueMicrotask(() => console.log('microtask'));
throw new Error('thrown');
