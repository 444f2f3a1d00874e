// The programs that the benchmark runs.

export const CLASSROOM = `console.log('script starts');
function wait(ms, value) {
  return new Promise((resolve) => setTimeout(() => resolve(value), ms));
}
async function load(name, ms) {
  console.log(\`loading \${name}\`);
  const value = await wait(ms, name.length);
  console.log(\`loaded \${name}\`);
  return value;
}
async function main() {
  const first = await load('user', 20);
  const rest = await Promise.all([load('posts', 10), load('friends', 5)]);
  let total = first;
  for (const size of rest) total += size;
  return total;
}
setTimeout(() => console.log('timeout'), 0);
Promise.resolve()
  .then(() => console.log('first then'))
  .then(() => {
    throw new Error('oops');
  })
  .catch((error) => console.log(error.message))
  .finally(() => console.log('finally'));
main().then((total) => console.log('total', total));
for (let i = 0; i < 3; i++) {
  setTimeout(() => console.log('timer', i), i * 10);
}
console.log('script ends');`;

/** ES5, so that plain Duktape runs the same text. */
export const calls = (count) => `function add(a, b) { return a + b; }
var total = 0;
for (var i = 0; i < ${count}; i++) total = add(total, i);`;

const awaits = (count) => `(async () => { for (let i = 0; i < ${count}; i++) await i; })();`;
const timers = (count) => `for (let i = 0; i < ${count}; i++) setTimeout(() => {}, i % 97);`;
const lines = (text) => (count) =>
  Array.from({ length: count }, (_, i) => `const v${i} = '${text}' + ${i};`).join('\n');

/** Each is run at `count` and at ten times that. */
export const SCALING = [
  { name: 'calls', program: calls, count: 100_000 },
  { name: 'awaits', program: awaits, count: 5000 },
  { name: 'timers', program: timers, count: 900 },
  { name: 'source lines', program: lines('text'), count: 500 },
  { name: 'non-ASCII source lines', program: lines('事件😀'), count: 500 },
];

/** Straight-line code in many tasks, which nothing folds. */
export const MILLION_STEPS = {
  code: `let ticks = 0;
function tick() {
  let a = ticks;
  ${'a += 1;\n  '.repeat(100)}if (++ticks < 9400) setTimeout(tick);
}
tick();`,
};

export const LONG_QUEUE = {
  code: `for (let i = 0; i < 1000; i++) queueMicrotask(() => {});
console.log('queued');`,
};
