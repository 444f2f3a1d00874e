const bars = [...document.querySelectorAll('.bar')];

function growInTurn() {
  for (const bar of bars) {
    const width = bar.offsetWidth;
    bar.style.width = width + 20 + 'px';
  }
  console.log('in turn: the last bar is', bars[5].style.width);
}

function growInBatches() {
  const widths = bars.map((bar) => bar.offsetWidth);
  bars.forEach((bar, i) => (bar.style.width = widths[i] + 20 + 'px'));
  console.log('in batches: the last bar is', bars[5].style.width);
}

setTimeout(growInTurn, 100);
setTimeout(growInBatches, 200);
