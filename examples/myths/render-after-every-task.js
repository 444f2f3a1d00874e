const lamp = document.getElementById('lamp');

function show(colour) {
  lamp.style.background = colour;
  requestAnimationFrame(function look() {
    console.log(lamp.style.background);
  });
}

requestAnimationFrame(function start() {
  setTimeout(() => show('red'), 0);
  setTimeout(() => show('gold'), 0);
  setTimeout(() => show('green'), 1000);
});
