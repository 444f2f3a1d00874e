// network: a.txt latency 300
// network: b.txt latency 300
// network: c.txt latency 300
const files = ['a.txt', 'b.txt', 'c.txt'];

for (const file of files) {
  const request = new XMLHttpRequest();
  request.open('GET', file, false);
  request.send();
  console.log('blocked for', file);
}

Promise.all(files.map((file) => fetch(file))).then(() => {
  console.log('fetched all three');
});
console.log('script ends');
