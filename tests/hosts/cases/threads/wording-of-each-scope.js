const attempts = [
  () => queueMicrotask(1),
  () => queueMicrotask(),
  () => URL('http://a/'),
  () => [1].map('text'),
  () => (1).toString(1),
  () => JSON.parse('{"a":1,"b" 2}'),
];
for (const attempt of attempts) {
  try {
    attempt();
  } catch (error) {
    console.log(error.name, error.message);
  }
}
new Worker('worker.js').onmessage = (event) => console.log(event.data);
