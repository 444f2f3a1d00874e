// host: node
const attempts = [
  () => queueMicrotask(1),
  () => queueMicrotask(),
  () => queueMicrotask({}),
  () => URL('http://a/'),
  () => EventTarget(),
  () => AbortController(),
  () => TextDecoder(),
  () => [1].map('text'),
  () => (1).toString(1),
  () => JSON.parse('{"a":1,"b" 2}'),
  () => JSON.parse('{\n"a" 1}'),
];
for (const attempt of attempts) {
  try {
    attempt();
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}
