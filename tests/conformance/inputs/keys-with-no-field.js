// key: Control+s @ 1000
// key: Tab @ 1200
// key: Control+b @ 1400
// key: Shift+a @ 1600
// key: Tab @ 1800
// key: Shift+Tab @ 2000
// click: 200,200 @ 2200
// key: ArrowDown @ 2400
// key: Space @ 3600
// key: End @ 5000
for (const type of ['keydown', 'keypress', 'keyup']) {
  document.addEventListener(type, (event) => {
    const { key, code, ctrlKey, target } = event;
    console.log(type, key, code, ctrlKey, event.getModifierState('Shift'), target.id || target.nodeName);
  });
}
document.addEventListener('input', (event) => console.log('input', event.target.value));
document.addEventListener('scrollend', () => console.log('scrolled to', scrollY));
setTimeout(() => console.log('done'), 6500);
