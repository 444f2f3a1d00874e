onmessage = function job(event) {
  const end = Date.now() + event.data;
  while (Date.now() < end) {}
  postMessage('done');
};
