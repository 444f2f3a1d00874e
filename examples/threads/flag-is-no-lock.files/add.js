onmessage = function add({ data: cells }) {
  while (cells[1] === 1) {}
  cells[1] = 1;
  cells[0]++;
  cells[1] = 0;
  postMessage('done');
};
