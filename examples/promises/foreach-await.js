// network: video latency 800
// network: photo latency 200
async function load(name) {
  await fetch(`${name}.txt`);
  console.log(name, 'loaded');
}

['video', 'photo'].forEach(load);
console.log('all done');
