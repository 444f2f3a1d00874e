for (const attempt of [() => queueMicrotask(1), () => queueMicrotask(), () => EventTarget()]) {
  try {
    attempt();
  } catch (error) {
    postMessage(`${error.name} ${error.message}`);
  }
}
