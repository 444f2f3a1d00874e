// host: node
function queueBoth(place) {
  process.nextTick(() => console.log(place, 'nextTick'));
  Promise.resolve().then(() => console.log(place, 'promise'));
}

queueBoth('top level:');
setTimeout(() => queueBoth('in a timer:'), 0);
