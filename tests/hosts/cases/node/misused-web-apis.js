// host: node
const attempts = [
  () => new URL('nope'),
  () => URL.createObjectURL(1),
  () => new TextDecoder().decode(1),
  () => new TextDecoder('utf-8', { fatal: true }).decode(new Uint8Array([255])),
  () => atob('*'),
  () => btoa('\u0100'),
  () => structuredClone(),
  () => structuredClone(1, { transfer: 1 }),
  () => crypto.getRandomValues(new Float32Array(1)),
  () => crypto.getRandomValues(new Uint8Array(65537)),
  () => new Blob(1),
  () => performance.measure('a', 'missing'),
  () => new Event(),
  () => new AbortSignal(),
  () => AbortSignal.any([1]),
  () => new EventTarget().addEventListener('a', 1),
  () => new EventTarget().addEventListener('a', () => {}, { signal: 1 }),
  () => new EventTarget().dispatchEvent(1),
  () => {
    const target = new EventTarget();
    const event = new Event('a');
    let failure;
    target.addEventListener('a', () => {
      try {
        target.dispatchEvent(event);
      } catch (error) {
        failure = error;
      }
    });
    target.dispatchEvent(event);
    throw failure;
  },
];
for (const attempt of attempts) {
  try {
    attempt();
    console.log('no failure');
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}
