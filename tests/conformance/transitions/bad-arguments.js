const box = document.querySelector('#box');
const fade = { opacity: [0, 1] };
for (const attempt of [
  () => box.animate(),
  () => box.animate(fade, -1),
  () => box.animate(fade, { duration: '1s' }),
  () => box.animate(fade, { duration: '100' }),
  () => box.animate(fade, { iterations: -1 }),
  () => box.animate(fade, { iterationStart: -1 }),
  () => box.animate(fade, { easing: 'bouncy' }),
  () => box.animate(fade, { fill: 'always' }),
  () => box.animate(fade, { delay: NaN }),
  () => box.animate([{ offset: 2 }]),
  () => box.animate([{ offset: 0.6 }, { offset: 0.4 }]),
  () => box.animate([1]),
  () => box.animate(fade, { duration: 10, iterations: Infinity }).finish(),
  () => box.animate(null, 10).effect.updateTiming({ duration: -1 }),
  () => (box.animate(null, 10).currentTime = null),
  () => new CSSTransition(),
  () => new AnimationEffect(),
]) {
  try {
    attempt();
    console.log('accepted');
  } catch (error) {
    console.log(error.name, error.message);
  }
}
for (const animation of document.getAnimations()) animation.cancel();
