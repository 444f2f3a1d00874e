// What Atomics and SharedArrayBuffer answer and throw, on one thread.
function show(compute) {
  try {
    console.log(String(compute()));
  } catch (error) {
    console.log(error.name, error.message);
  }
}
const shared = (Type, length = 2) => new Type(new SharedArrayBuffer(length * Type.BYTES_PER_ELEMENT));

for (const make of [shared, (Type) => new Type(2)]) {
  for (const Type of [Int8Array, Uint8Array, Int16Array, Uint32Array, BigInt64Array, BigUint64Array]) {
    const a = make(Type);
    const n = Type.name.startsWith('Big') ? BigInt : Number;
    show(() => [
      Atomics.store(a, 1, n(300)), Atomics.add(a, '1', n(-301)), Atomics.sub(a, 1.5, n(2)), Atomics.and(a, 1, n(0xf6)),
      Atomics.or(a, 1, '9'), Atomics.xor(a, 1, true), Atomics.exchange(a, 1, n(-1)), Atomics.compareExchange(a, 1, n(-1), n(5)),
      Atomics.compareExchange(a, 1, n(4), n(6)), Atomics.load(a, 1), a[0],
    ]);
  }
}
const a = shared(Int32Array);
show(() => [Atomics.store(a, 0, 3.9), Atomics.store(a, 0, Infinity), 1 / Atomics.store(a, 0, -0), Atomics.store(a, 0)]);
show(() => Atomics.add(shared(Float64Array), 0, 1));
show(() => Atomics.load(shared(Uint8ClampedArray), 0));
show(() => Atomics.load([1], 0));
show(() => Atomics.load(a.buffer, 0));
show(() => Atomics.load(a, 2));
show(() => Atomics.load(a, -1));
show(() => Atomics.add(a, 0, 1n));
show(() => Atomics.add(shared(BigInt64Array), 0, 1));
show(() => Atomics.wait(a, 0, 0, 1));
show(() => Atomics.waitAsync(shared(Uint32Array), 0, 0));
show(() => Atomics.waitAsync(new Int32Array(1), 0, 0));
show(() => [Atomics.notify(new Int32Array(1), 0), Atomics.notify(a, 0), Atomics.isLockFree(4), Atomics.isLockFree(3), Atomics.pause()]);
show(() => Atomics.pause(0.5));
show(() => [Atomics, a.buffer, a.buffer instanceof ArrayBuffer, ArrayBuffer.isView(a), a.buffer.growable, crossOriginIsolated]);
show(() => SharedArrayBuffer(1));
show(() => new SharedArrayBuffer(-1));
show(() => structuredClone(a, { transfer: [a.buffer] }));

const bytes = shared(Uint8Array, 8);
const view = new DataView(bytes.buffer);
bytes.set([5, 3, 9, 1]);
view.setUint16(4, 0x0102);
view.setInt8(7, -2);
show(() => [bytes, view.getUint16(4, true), view.getFloat32(0), new Uint8Array(bytes.buffer.slice(1, -4))]);
bytes.set(bytes.subarray(0, 3), 1);
show(() => [bytes.slice().buffer, bytes.sort(), bytes.fill(7, 6).subarray(5)]);
structuredClone({ bytes }).bytes[0] = 42;
show(() => bytes[0]);

a[0] = 0;
for (const [name, ms] of [['first', Infinity], ['second', 5000], ['third', 20]])
  Atomics.waitAsync(a, 0, 0, ms).value.then((result) => console.log(name, result));
setTimeout(() => console.log('notified', Atomics.notify(a, 0, 1), Atomics.notify(a, 1), Atomics.notify(a, 0)), 200);
