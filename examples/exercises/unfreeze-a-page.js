// click: #start @ 100
// click: #like @ 150
// cost: sharpen 8
const $ = (id) => document.getElementById(id);
const ROWS = 40;

// Leave this one as it is.
function sharpen(row) {}

$('start').onclick = () => {
  for (let row = 0; row < ROWS; row++) {
    sharpen(row);
  }
  $('progress').textContent = 'Done';
};

let likes = 0;
$('like').onclick = () => {
  $('likes').textContent = ++likes;
};
