// drag: #box 12,12 to #bin over 0 @ 300
// drag: #bin to 100,250 over 100 @ 900
// dblclick: 30,30 @ 1500
const box = document.getElementById('box');
const bin = document.getElementById('bin');
const nameOf = (node) => node.id || node.nodeName;
box.addEventListener('pointerdown', (event) => {
  if (event.offsetX === 10) box.setPointerCapture(event.pointerId);
  console.log('captured', box.hasPointerCapture(event.pointerId));
});
box.addEventListener('pointermove', (event) => console.log('moved by', event.movementX, event.movementY));
const types = 'pointerdown mousedown gotpointercapture pointerup mouseup lostpointercapture click dblclick';
for (const type of types.split(' ')) {
  document.addEventListener(type, (event) => {
    const { target, x, y, offsetX, offsetY, buttons, detail } = event;
    console.log(type, nameOf(target), x, y, offsetX, offsetY, buttons, detail);
  });
}
bin.onmouseenter = () => console.log('enters the bin');
bin.onmouseleave = () => console.log('leaves the bin');
