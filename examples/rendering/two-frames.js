function addBar(name) {
  const bar = document.createElement('div');
  bar.className = 'bar';
  bar.textContent = name;
  bar.ontransitionend = () => console.log(name, 'slid');
  document.body.append(bar);
  return function widen() {
    bar.classList.add('wide');
    console.log(name, 'is wide');
  };
}

setTimeout(function show() {
  addBar('at once')();
  requestAnimationFrame(addBar('one frame'));
  const widen = addBar('two frames');
  requestAnimationFrame(() => requestAnimationFrame(widen));
}, 100);
