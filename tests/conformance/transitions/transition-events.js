const [all, late, back, gone, badge] = document.querySelectorAll('div');
const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const frames = async () => { await new Promise(requestAnimationFrame); await new Promise(requestAnimationFrame); };
const ended = (element) => Promise.all(element.getAnimations({ subtree: true }).map((each) => each.finished)).then(frames);
function listen(element, types) {
  for (const type of types) {
    element.addEventListener(`transition${type}`, ({ propertyName, elapsedTime, pseudoElement, cancelable }) =>
      console.log(element.id, type, propertyName + pseudoElement, type === 'cancel' ? cancelable : elapsedTime));
  }
}

async function main() {
  await frames();
  listen(all, ['end']);
  for (const element of [late, back, gone, badge]) listen(element, ['run', 'start', 'end', 'cancel']);
  all.className = 'on';
  await ended(all);

  late.style.cssText = 'width: 50px; height: 50px';
  await ended(late);

  back.style.width = '120px';
  const [there] = back.getAnimations();
  console.log(there.constructor.name, there.transitionProperty, JSON.stringify(there.effect.getTiming()));
  there.finished.catch((error) => console.log('replaced', error.name));
  await frames();
  there.pause();
  there.currentTime = 25000;
  back.style.width = '';
  const [home] = back.getAnimations();
  console.log('reversed', back.offsetWidth, home.effect.getTiming().duration, there.playState);
  await null;
  console.log('microtask');
  await wait(100);
  home.finish();
  await frames();

  gone.style.width = '50px';
  await wait(100);
  gone.remove();
  await frames();

  badge.className = 'on';
  console.log(badge.getAnimations().length);
  await ended(badge);
}
main();
