const start = Date.now();
let ticks = 0;

const id = setInterval(function tick() {
  const seconds = (Date.now() - start) / 1000;
  console.log('tick at second', Math.round(seconds));
  if (++ticks === 3) clearInterval(id);

  const end = Date.now() + 600;
  while (Date.now() < end) {}
}, 1000);
