function debounce(fn, wait) {
  // Make it wait for a pause.
  return (...args) => fn(...args);
}

const search = debounce((text) => {
  console.log('search for', text);
}, 300);

setTimeout(() => search('c'), 0);
setTimeout(() => search('ca'), 100);
setTimeout(() => search('cat'), 200);
