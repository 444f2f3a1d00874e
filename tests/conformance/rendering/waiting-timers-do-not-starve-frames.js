let done = 0;
let framesBetween = 0;
function chunk() {
  const end = performance.now() + 10;
  while (performance.now() < end) {}
  done++;
}
function frame() {
  if (done === 40) return console.log('frames came between the timers:', framesBetween >= 2);
  if (done > 0) framesBetween++;
  requestAnimationFrame(frame);
}
requestAnimationFrame(() => {
  for (let i = 0; i < 40; i++) setTimeout(chunk, 0);
  requestAnimationFrame(frame);
});
