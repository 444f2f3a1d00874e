// hover: #item @ 1300
// click: #item 5,5 @ 1900
// hover: 150,80 @ 2500
// scroll: to 50 @ 3100
// move: to 150,20 over 0 @ 4300
const [menu, item, below] = document.querySelectorAll('div');
for (const element of [menu, item, below]) {
  for (const type of ['pointerenter', 'pointerleave', 'mouseover', 'mouseout', 'mouseenter', 'mouseleave']) {
    element.addEventListener(type, (event) => {
      if (event.target === element) console.log(type, element.id, event.relatedTarget?.id, item.offsetWidth);
    });
  }
}
item.onmousedown = item.onclick = (event) => console.log(event.type, item.offsetHeight);
menu.onmousemove = (event) => {
  console.log('mousemove', event.clientY, event.pageY, menu.matches(':hover'));
  if (event.clientY === 20) menu.style.width = '100px';
};
