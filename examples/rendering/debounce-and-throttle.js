// scroll: to 600 over 500 @ 1000
let timer;
addEventListener('scroll', function debounce() {
  clearTimeout(timer);
  timer = setTimeout(() => {
    console.log('debounce: rests at', scrollY);
  }, 300);
});

let isResting = false;
let count = 0;
addEventListener('scroll', function throttle() {
  if (isResting) return;
  isResting = true;
  console.log('throttle: call', ++count);
  setTimeout(() => (isResting = false), 200);
});
