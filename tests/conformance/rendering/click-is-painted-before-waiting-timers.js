// click: #go @ 300
let done = 0;
function chunk() {
  const end = performance.now() + 10;
  while (performance.now() < end) {}
  done++;
}
for (let i = 0; i < 80; i++) setTimeout(chunk, 100);
setTimeout(() => document.querySelector('#out').append('Working'), 90);
document.querySelector('#go').addEventListener('click', () => {
  const atClick = done;
  requestAnimationFrame(function frame() {
    console.log('timers between the click and its frame:', done - atClick);
  });
});
