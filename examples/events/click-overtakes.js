// click: #stop @ 2000
document.querySelector('#stop').onclick = function onClick() {
  console.log('click');
};

for (let n = 1; n <= 4; n++) {
  setTimeout(function job() {
    const end = Date.now() + 1000;
    while (Date.now() < end) {}
    console.log('timer', n);
  }, 500);
}
