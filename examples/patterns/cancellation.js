// network: menu latency 100
// network: map latency 1200
// network: news latency 1200
const controller = new AbortController();

function load(name, signal) {
  fetch(name + '.json', { signal }).then(
    () => console.log(name, 'loaded'),
    (error) => console.log(name, error.name),
  );
}
load('menu', controller.signal);
load('map', controller.signal);
load('news');

setTimeout(function leave() {
  controller.abort();
  console.log('the user leaves');
}, 600);
