// BigInts as the arguments of Web APIs, and in messages.
for (const attempt of [
  () => 2n ** -1n,
  () => setTimeout(() => {}, 1n),
  () => new CustomEvent('a', { detail: 1n }).detail === 1n,
  () => new MouseEvent('a', { clientX: 1n }),
  () => new URLSearchParams({ id: 2n ** 64n }).toString(),
  () => Object.assign(document.createElement('p'), { textContent: 5n, title: 6n }).outerHTML,
  () => (localStorage[1n] = 2n) && localStorage.getItem(1n),
  () => (document.body.dataset[3n] = 4n) && document.body.dataset[3],
  () => document.querySelectorAll('body')[0n].tagName,
  () => new Blob([10n, new BigInt64Array(1)]).size,
]) {
  try {
    console.log(String(attempt()));
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}
const { port1, port2 } = new MessageChannel();
port2.onmessage = ({ data }) => {
  console.log(typeof data.id, `${data.id} ${data.cells} ${data.cells.constructor.name}`);
  port2.close();
};
const cells = BigUint64Array.of(-1n);
port1.postMessage({ id: -(3n ** 50n), cells }, [cells.buffer]);
console.log(cells.length);
