// host: node
// Map, Set and their weak kin.
function show(compute) {
  try {
    console.log(compute());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}
show(() => new Map([[NaN, 1], [-0, 2], ['1', 3], [1, 4], [NaN, 5], [null, 6], [undefined, 7], [true, 8]]));
show(() => { const key = Object.freeze({}); const m = new Map([[key, 1]]); return [m.get(key), m.get({}), Reflect.ownKeys(key), Reflect.ownKeys(m)]; });
show(() => { const s = new Set([1, 2, 3]); const seen = []; for (const x of s) { seen.push(x); s.delete(x); if (x < 30) s.add(x + 3); } return seen.join(); });
show(() => { const m = new Map([[1, 1], [2, 2]]); const it = m.keys(); it.next(); m.clear(); m.set(3, 3); return [...it]; });
show(() => { const m = new Map(); for (let i = 0; i < 1000; i++) m.set(`k${i}`, i); for (let i = 0; i < 998; i++) m.delete(`k${i}`); return m; });
show(() => { const m = Object.freeze(new Map()); m.set(1, 2); return [m, Object.isFrozen(m)]; });
show(() => { const out = []; new Map([['a', 1]]).forEach((...args) => out.push(args)); return out; });
show(() => [new Map([[1, 2]]).entries(), new Map([[1, 2]]).keys(), new Set('ab').values(), new Set('a').entries()]);
show(() => { class Counts extends Map { add(k) { return this.set(k, (this.get(k) ?? 0) + 1); } } return new Counts().add('a').add('a'); });
show(() => { const w = new WeakMap(); const k = {}; w.set(k, 1); return [w.get(k), w.has({}), w.delete(k), w.get(1), w]; });
show(() => [new WeakSet().has(1), new WeakRef({ a: 1 }).deref(), new WeakRef({ a: 1 }), JSON.stringify(new Map([[1, 2]]))]);
show(() => [String(new Map()), Object.fromEntries(new Map([['a', 1]])), Map.length, Map.name, Set.prototype.add.length]);
show(() => Map());
show(() => new Map([1]));
show(() => new Set(5));
show(() => new Set({}));
show(() => new WeakMap().set(1, 1));
show(() => new WeakSet().add('a'));
show(() => Map.prototype.get.call({}, 1));
show(() => Map.prototype.has.call(new Set(), 1));
