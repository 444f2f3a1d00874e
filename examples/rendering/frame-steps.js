// click: #grow @ 500
const bar = document.querySelector('#bar');
function setWidth(width) {
  bar.style.width = width + 'px';
  console.log('set to', width);
}

new ResizeObserver(function measure([entry]) {
  console.log('measured', entry.contentRect.width);
}).observe(bar);

addEventListener('scroll', () => setWidth(300));

document.querySelector('#grow').onclick = () => {
  requestAnimationFrame(() => setWidth(200));
  scrollTo(0, 5);
  setWidth(100);
};
