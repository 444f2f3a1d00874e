function throttle(fn, wait) {
  // Make it run once per wait at most.
  return (...args) => fn(...args);
}

const save = throttle((position) => {
  console.log('save', position);
}, 100);

for (const time of [0, 30, 60, 90]) {
  setTimeout(() => save(time), time);
}
