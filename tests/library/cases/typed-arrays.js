// host: node
// ArrayBuffer and its views.
function show(compute) {
  try {
    console.log(compute());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}
show(() => [new Uint8Array([1, 256, -1]), new Uint8ClampedArray([300, 1.5]), new Float32Array([0.1]), new Int16Array(2), new Uint8Array(new Set([1]))]);
show(() => [Uint8Array.from('12', Number), Int8Array.of(1, 200), new Uint8Array(0), Float64Array.BYTES_PER_ELEMENT, Uint8Array.name]);
show(() => { const a = new Int32Array([10, 9, 1]); return [a.map((x) => x * 2), a.filter((x) => x > 1), a.slice(1), a.toSorted(), a.with(0, 1), a.toReversed()]; });
show(() => { const a = new Float64Array([3, NaN, -0, 0, -1]); return [a.sort(), a.includes(NaN), a.at(0), a.join('|'), String(a), [...a.entries()][0]]; });
show(() => { const a = new Uint8Array(4); a.subarray(1, 3).fill(7); a.set([1], 3); a[9] = 1; return [a, a.reduce((x, y) => x + y), a[9], Object.keys(a), a.reverse()]; });
show(() => { const b = new ArrayBuffer(8); new DataView(b).setUint16(0, 258); return [b, new Uint16Array(b, 0, 1), b.slice(1, 2), new DataView(b, 1, 2)]; });
show(() => { const a = new Uint8Array(1); return [a instanceof Uint8Array, a.buffer instanceof ArrayBuffer, ArrayBuffer.isView(a), Array.isArray(a), Object.prototype.toString.call(a), a.subarray().constructor.name]; });
show(() => { class Bytes extends Uint8Array {} return new Bytes(2).map((x) => x + 1); });
show(() => new Uint8Array(120));
show(() => new Uint8Array(-1));
show(() => new Uint16Array(new ArrayBuffer(3)));
show(() => new Uint16Array(new ArrayBuffer(4), 1));
show(() => new Uint8Array(1).set([1, 2]));
show(() => new DataView(new ArrayBuffer(1)).getUint16(0));
show(() => Uint8Array(1));
