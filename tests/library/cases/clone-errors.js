// What cannot be cloned, in Chromium's words.
function show(compute) {
  try {
    console.log(String(compute()));
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}
for (const value of [() => 1, Symbol('x'), new WeakMap(), Promise.resolve(), new Proxy({}, {}), document.body, new URL('http://a/'), window, new MessageChannel().port1, (function* () {})(), new Map().keys(), new Event('x'), new WeakRef({})]) {
  show(() => structuredClone({ value }));
}
const buffer = new ArrayBuffer(4);
show(() => structuredClone(1, { transfer: [{}] }));
show(() => structuredClone(1, { transfer: [buffer, buffer] }));
show(() => structuredClone(1, { transfer: 3 }));
show(() => [structuredClone(buffer, { transfer: [buffer] }).byteLength, buffer.detached]);
show(() => structuredClone(buffer));
show(() => structuredClone(1, { transfer: [buffer] }));
show(() => structuredClone());
show(() => [structuredClone(new DOMException('m', 'AbortError')).name, structuredClone(new File(['ab'], 'f.txt')).size]);
