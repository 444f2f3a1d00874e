// click: #save @ 500
const message = document.querySelector('#message');

document.querySelector('#save').onclick = function save() {
  message.textContent = 'Saving...';
  console.log('the DOM says', message.textContent);
  requestAnimationFrame(function frame() {
    console.log('the frame shows', message.textContent);
  });

  const end = Date.now() + 1000;
  while (Date.now() < end) {}
  message.textContent = 'Saved';
  console.log('work done');
};
