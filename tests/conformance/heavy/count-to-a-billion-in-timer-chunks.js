let at = 0;
function chunk() {
  if (at < 1e9 - 1e7) setTimeout(chunk);
  do {
    at++;
  } while (at % 1e7 !== 0);
  if (at === 1e9) console.log('reached', at);
}
chunk();
