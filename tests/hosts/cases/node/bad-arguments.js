// host: node
const attempts = [
  () => setTimeout('code', 1),
  () => process.nextTick(1),
  () => setImmediate(),
  () => require('fs').readFile('a.txt'),
  () => require('fs').readFileSync({}),
  () => require('./missing'),
];
for (const attempt of attempts) {
  try {
    attempt();
  } catch (error) {
    console.log(error.name, error.code, error.message.split('\n')[0]);
  }
}
