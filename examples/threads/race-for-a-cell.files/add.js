onmessage = function add({ data: cells }) {
  const seen = cells[0];
  cells[0] = seen + 1;
  postMessage('done');
};
