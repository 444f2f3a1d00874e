import { createApp, h, nextTick, ref } from 'vue';

const app = document.querySelector('#app');
const score = ref(0);

function render() {
  console.log('render', score.value);
  return h('p', score.value);
}
createApp({ render }).mount(app);

setTimeout(async function play() {
  score.value++;
  score.value++;
  console.log('score', score.value);
  console.log('DOM before', app.textContent);
  await nextTick();
  console.log('DOM after', app.textContent);
}, 100);
