addEventListener('message', (event) => console.log(event.data, event.source === window, event.origin === origin));
postMessage('default');
postMessage('any', '*');
postMessage('own', origin);
postMessage('other', 'https://example.com');
for (const attempt of [() => postMessage('x', 'nonsense'), () => postMessage(() => {}), () => postMessage()]) {
  try {
    attempt();
  } catch (error) {
    console.log(error.name, error.message);
  }
}
