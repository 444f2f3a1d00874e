// network: prices latency 900
async function ask() {
  await fetch('prices.json');
  console.log('the server answers');
  return 'new prices';
}

async function giveUp() {
  await new Promise((go) => setTimeout(go, 300));
  console.log('time is up');
  return 'old prices';
}

const first = Promise.race([ask(), giveUp()]);
first.then(function show(prices) {
  console.log('showing', prices);
});
