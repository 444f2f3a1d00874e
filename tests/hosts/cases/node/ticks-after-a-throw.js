// host: node
// A callback that throws is followed by the next of its kind, before its own ticks.
process.on('uncaughtException', ({ message }) => console.log('caught', message));
function fail(name) {
  process.nextTick(() => console.log('tick of', name));
  throw new Error(name);
}
setImmediate(fail, 'immediate');
setImmediate(() => {
  console.log('next immediate');
  setTimeout(fail, 20, 'timer');
  setTimeout(() => console.log('next timer'), 20);
  setTimeout(fail, 200, 'last timer');
  for (const end = Date.now() + 40; Date.now() < end; );
});
