// network: book latency 1500
// network: note latency 300
const waiting = ['book', 'note1', 'note2', 'note3'];

function startNext() {
  const name = waiting.shift();
  if (!name) return;
  console.log('start', name);
  fetch(name + '.txt').then(function finish() {
    console.log('got', name);
    startNext();
  });
}

startNext();
startNext();
