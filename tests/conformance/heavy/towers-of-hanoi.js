let moves = 0;
function move(discs, from, to, spare) {
  if (discs === 0) return;
  move(discs - 1, from, spare, to);
  moves++;
  move(discs - 1, spare, to, from);
}
move(26, 1, 2, 3);
console.log(moves, 'moves');
