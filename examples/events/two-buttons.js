// click: #slow @ 500
// click: #fast @ 1000
// click: #slow @ 1500
// click: #fast @ 2000
// click: #fast @ 2500
let clicks = 0;

function onFast() {
  console.log('fast: click', ++clicks);
}

function onSlow() {
  const click = ++clicks;
  setTimeout(() => console.log('slow: click', click), 1250);
}

document.querySelector('#fast').addEventListener('click', onFast);
document.querySelector('#slow').addEventListener('click', onSlow);
