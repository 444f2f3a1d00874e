// host: node
const fs = require('fs');
const timers = require('timers/promises');
const util = require('util');

async function attempt(action) {
  try {
    console.log(`gives ${await action()}`);
  } catch (error) {
    console.log(`${error.code}: ${error.message}`);
  }
}

async function main() {
  await attempt(() => fs.writeFileSync('data.json', { count: 1 }));
  await attempt(() => fs.writeFileSync('data.json', [1, 2]));
  await attempt(() => fs.promises.appendFile('data.json', 5));
  await attempt(() => fs.copyFileSync(1.5, 'copy'));
  await attempt(() => fs.copyFileSync('data.json'));
  await attempt(() => fs.renameSync(null, 'moved'));
  await attempt(() => fs.renameSync('data.json', {}));

  await attempt(() => {
    fs.writeFileSync('wide.bin', new Uint16Array([0x6968, 0x2121]));
    fs.renameSync('wide.bin', Buffer.from('moved.bin'));
    const text = fs.readFileSync('moved.bin', 'utf8');
    fs.unlinkSync('moved.bin');
    return text;
  });

  // The controller in place of its signal.
  const options = { signal: new AbortController() };
  await attempt(() => timers.setTimeout(1, 'late', options));
  await attempt(() => timers.setImmediate('soon', options));
  const ticks = timers.setInterval(1, 'tick', options);
  await attempt(() => ticks.next());
  await attempt(async () => (await ticks.next()).done);

  await attempt(() => util.inherits(function Child() {}, undefined));
  await attempt(() => process.hrtime(5));
  await attempt(() => require.resolve(5));
}
main();
