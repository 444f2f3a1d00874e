// click: #buy @ 800
const button = document.querySelector('#buy');
function work(name, ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
  console.log(name, 'done');
}

setTimeout(function tidy() {
  work('tidying', 900);
}, 100);

button.onclick = function buy() {
  button.textContent = 'Thank you';
  requestAnimationFrame(function draw() {
    work('drawing', 50);
  });
  work('buying', 100);
};
