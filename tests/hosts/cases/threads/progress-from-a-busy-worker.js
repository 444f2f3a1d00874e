const worker = new Worker('count.js');
let ticks = 0;
const interval = setInterval(() => ticks++, 20);
worker.onmessage = ({ data }) => {
  console.log(data);
  if (data !== 3) return;
  clearInterval(interval);
  console.log('the page kept running:', ticks > 5);
};
