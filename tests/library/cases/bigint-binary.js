// host: node
// BigInts in typed arrays, DataView, Buffer and Node's own APIs.
const fs = require('fs');
function show(...computations) {
  for (const compute of computations) {
    try {
      console.log(compute());
    } catch (error) {
      console.log(`${error.name}: ${error.message}`);
    }
  }
}

const signed = BigInt64Array.of(3n, -1n, 2n ** 63n, 2n ** 64n + 5n);
const unsigned = new BigUint64Array(signed);
console.log(signed, unsigned, signed.subarray(1, 3), unsigned.slice(2), new BigInt64Array(['7', true]), [...signed.entries()]);
console.log(signed.toSorted(), unsigned.toSorted(), signed.map((n) => n * 2n), signed.filter((n) => n > 0n), signed.with(0, 9n));
console.log(signed.includes(-1n), signed.indexOf(3), signed.reduce((a, b) => a + b), signed.at(-1), signed[4], `${unsigned}`);
console.log(new BigInt64Array(3).fill(-2n, 1), new Uint8Array(signed.buffer, 8, 2), new BigInt64Array(signed.buffer, 8, 1), signed[0]++, signed[0]);
console.log(BigInt64Array, BigInt64Array.BYTES_PER_ELEMENT, unsigned.BYTES_PER_ELEMENT, unsigned.byteLength, ArrayBuffer.isView(signed));
console.log(Object.prototype.toString.call(unsigned), Object.getPrototypeOf(BigInt64Array) === Object.getPrototypeOf(Int8Array));
unsigned.set(signed.subarray(0, 1), 3);
unsigned.set([1n, '2']);
console.log(unsigned, structuredClone(unsigned.subarray(2)), new (class Cells extends BigInt64Array {})(1));
show(
  () => (signed[0] = 1), () => (signed[0] = undefined), () => (signed[0] = 'x'), () => (new Int32Array(1)[0] = 1n),
  () => new BigInt64Array([1]), () => new Float64Array([1n]), () => new BigInt64Array(new Int8Array(1)), () => new Int8Array(signed),
  () => signed.set(new Int8Array(1)), () => new Int8Array(9).set(signed), () => signed.fill(0), () => new BigInt64Array(2n),
  () => new BigInt64Array(signed.buffer, 4), () => BigInt64Array(1), () => JSON.stringify(signed),
);

const view = new DataView(new ArrayBuffer(12));
view.setBigInt64(1, -0x0102030405060708n);
console.log(new Uint8Array(view.buffer).join(), view.getBigInt64(1), view.getBigUint64(1), view.getBigInt64(1, true));
view.setBigUint64(4, 2n ** 64n + 258n, true);
show(
  () => view.setBigInt64(5, -1n), () => view.getBigUint64(-1), () => view.setBigInt64(0, 1), () => view.setInt8(0, 1n),
  () => view.getBigInt64.call({}), () => new Uint8Array(view.buffer).join(),
);

const bytes = Buffer.alloc(9);
console.log(bytes.writeBigInt64LE(-2n, 1), bytes, bytes.readBigInt64LE(1), bytes.readBigUInt64LE(1), bytes.readBigUint64BE());
console.log(bytes.writeBigUInt64BE(2n ** 64n - 256n), bytes, bytes.readBigInt64BE());
show(
  () => bytes.writeBigInt64BE(2n ** 63n), () => bytes.writeBigUInt64LE(-1n), () => bytes.writeBigInt64LE(1), () => bytes.readBigInt64LE(2),
  () => bytes.writeInt8(1n), () => bytes.writeDoubleLE(1n), () => Buffer.from([1n]), () => Buffer.alloc(1n), () => Buffer.from(1n),
);

const stats = fs.statSync(__filename, { bigint: true });
console.log(typeof stats.size, stats.mtimeNs / 1000000n === stats.mtimeMs, stats.isFile());

const start = process.hrtime.bigint();
setTimeout(() => console.log('after the wait:', process.hrtime.bigint() - start >= 200_000_000n), 1);
while (process.hrtime.bigint() - start < 200_000_000n);
console.log(typeof start);
