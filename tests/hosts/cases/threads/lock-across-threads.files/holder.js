navigator.locks.request('key', () => {
  postMessage('held');
  return new Promise(() => {});
});
