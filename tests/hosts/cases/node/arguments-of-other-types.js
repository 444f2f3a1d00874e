// host: node
const fs = require('fs');
const timers = require('timers/promises');
const show = (error) => console.log(error.name, error.code, error.message);

const attempts = [
  () => fs.copyFileSync('a.txt', 1),
  () => fs.copyFileSync(1.5, 'a.txt'),
  () => fs.renameSync('a.txt'),
  () => fs.renameSync(null, 'a.txt'),
  () => fs.writeFileSync('/tmp/never-written', { a: 1 }),
  () => fs.appendFile('/tmp/never-written', 5, () => {}),
  () => require('util').inherits(class {}),
  () => require.resolve(1),
  () => process.hrtime(1),
];
for (const attempt of attempts) {
  try {
    attempt();
  } catch (error) {
    show(error);
  }
}

const name = `/tmp/loopscope-case-${process.pid}`;
fs.writeFileSync(name, 'moved');
fs.renameSync(name, new URL(`file://${name}-b`));
console.log(fs.readFileSync(`${name}-b`, 'utf8'));
fs.unlinkSync(`${name}-b`);

(async () => {
  await fs.promises.writeFile(name, ['in ', Buffer.from('parts')]);
  await fs.promises.appendFile(name, new DataView(Uint8Array.of(32, 33, 33).buffer, 1));
  console.log(fs.readFileSync(name, 'utf8'));
  fs.unlinkSync(name);
  await timers.setTimeout(1, 'value', null).catch(show);
  await timers.setTimeout(1, 'value', { signal: new AbortController() }).catch(show);
  await timers.setImmediate('value', { signal: 1 }).catch(show);
  await timers.setInterval(1, 'value', { signal: {} }).next().catch(show);
})();
