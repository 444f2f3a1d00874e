// host: node
// What a structured clone keeps.
function show(compute) {
  try {
    console.log(compute());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}
show(() => structuredClone([1, -0, NaN, -Infinity, undefined, null, true, 'é😀\ud800', , { '': 1, ['__proto__']: 2 }]));
show(() => structuredClone({ date: new Date(5), pattern: /a/gi, map: new Map([[{ k: 1 }, new Set([2])]]), boxed: [new Number(1), new String('s')] }));
show(() => { class Point { x = 1; get y() { return 2; } } return structuredClone([new Point(), { get a() { return 1; }, [Symbol()]: 1 }]); });
show(() => { const shared = {}; const a = { one: shared, two: shared }; a.self = a; const b = structuredClone(a); return [b, b.one === b.two, b.one === shared]; });
show(() => { const e = structuredClone(Object.assign(new RangeError('far', { cause: { a: 1 } }), { code: 1 })); return [e instanceof RangeError, e.message, e.cause, e.code]; });
show(() => { const b = new ArrayBuffer(4); const c = structuredClone([new Uint8Array(b, 1, 2).fill(9), new DataView(b)]); return [c[0], c[0].buffer === c[1].buffer, b.byteLength]; });
show(() => { const a = new Uint8Array([1, 2]); const b = structuredClone(a, { transfer: [a.buffer] }); return [b, a.length, a.buffer.byteLength, a[0]]; });
show(() => { const b = new ArrayBuffer(1); try { structuredClone(() => {}, { transfer: [b] }); } catch {} return b.byteLength; });
show(() => { let list = null; for (let i = 0; i < 1000; i++) list = { next: list }; return structuredClone(list); });
show(() => structuredClone({ f() {} }));
