const [one, two] = document.querySelectorAll('div');
const frames = async () => { await new Promise(requestAnimationFrame); await new Promise(requestAnimationFrame); };
const ended = () => Promise.all(document.getAnimations().map((each) => each.finished)).then(frames);
for (const type of ['start', 'iteration', 'end', 'cancel']) {
  document.addEventListener(`animation${type}`, (event) => console.log(event.target.id, type, event.animationName, event.elapsedTime));
}

async function main() {
  await frames();
  one.className = 'both';
  console.log(one.getAnimations().map((each) => each.animationName).join());
  await ended();
  console.log(getComputedStyle(one).opacity, one.offsetWidth, one.getAnimations().length);

  one.className = 'slow';
  const [slow] = one.getAnimations();
  console.log(slow.playState, slow.pending);
  for (const time of [25000, 80000]) {
    slow.currentTime = time;
    console.log(one.offsetWidth);
  }
  await frames();
  one.className = '';
  await frames();

  two.className = 'quick';
  await ended();
  console.log('off and on');
  two.className = '';
  two.className = 'quick';
  await frames();
  console.log('off, a read, and on');
  two.className = '';
  two.offsetWidth;
  two.className = 'quick';
  await ended();

  two.style.animation = 'missing 1s, grow 0s';
  await ended();
}
main();
