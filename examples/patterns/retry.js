// network: menu latency 100 status 503,503,200
async function load(wait) {
  const response = await fetch('menu.json');
  console.log('status', response.status);
  if (response.ok) return;

  setTimeout(function again() {
    load(wait * 2);
  }, wait);
}

load(200);
console.log('script ends');
