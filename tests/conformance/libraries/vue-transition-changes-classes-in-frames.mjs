// The first classes come with the render, in a microtask. The next wait for two frames, and the last for the transition.
import { createApp, h, nextTick, ref, Transition } from 'vue';

const container = document.querySelector('#app');
const isShown = ref(false);
const frame = () => new Promise(requestAnimationFrame);

async function show(value) {
  isShown.value = value;
  await nextTick();
  console.log('rendered', container.innerHTML);
  await frame();
  console.log('frame 1', container.innerHTML);
  await frame();
  console.log('frame 2', container.innerHTML);
}

const hooks = {
  onAfterEnter() {
    console.log('entered', container.innerHTML);
    setTimeout(show, 50, false);
  },
  onAfterLeave: () => console.log('left', container.innerHTML),
};
createApp(() => h(Transition, hooks, () => isShown.value && h('p', 'Hello'))).mount(container);
show(true);
