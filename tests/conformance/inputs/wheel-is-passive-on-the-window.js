// wheel: 50,150 60 @ 300
// wheel: 50,50 120 @ 1000
// wheel: 50,250 0,40 @ 1800
// resize: 320x240 @ 2500
const list = document.getElementById('list');
addEventListener('wheel', (event) => {
  event.preventDefault();
  console.log('wheel', event.deltaY, event.cancelable, event.defaultPrevented);
});
document.getElementById('map').addEventListener('wheel', (event) => event.preventDefault());
list.onscroll = () => console.log('list at', list.scrollTop);
onscroll = () => console.log('window at', scrollY);
onresize = () => {
  console.log('resize', innerWidth, innerHeight, list.offsetWidth);
  requestAnimationFrame(() => console.log('frame'));
};
