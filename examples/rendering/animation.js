function move(id, step) {
  document.getElementById(id).style.marginLeft = step * 30 + 'px';
}

function byTimer(step) {
  move('timer', step);
  console.log('timer step', step);
  if (step < 4) setTimeout(() => byTimer(step + 1), 0);
  else requestAnimationFrame(() => byFrame(1));
}

function byFrame(step) {
  move('frame', step);
  console.log('frame step', step);
  if (step < 4) requestAnimationFrame(() => byFrame(step + 1));
}

byTimer(1);
