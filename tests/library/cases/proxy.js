// host: node
// Proxy, with all thirteen traps.
function show(compute) {
  try {
    console.log(compute());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}
const calls = [];
const spy = new Proxy({}, { get: (_, trap) => (...args) => (calls.push(trap), Reflect[trap](...args)) });
function trapsOf(use, target = { a: 1 }) {
  calls.length = 0;
  const result = use(new Proxy(target, spy));
  return [calls.join(), result];
}
show(() => trapsOf((p) => p.a));
show(() => trapsOf((p) => (p.b = 2)));
show(() => trapsOf((p) => 'a' in p));
show(() => trapsOf((p) => delete p.a));
show(() => trapsOf((p) => Object.keys(p)));
show(() => trapsOf((p) => Object.entries(p)));
show(() => trapsOf((p) => ({ ...p })));
show(() => trapsOf((p) => Object.getPrototypeOf(p) === Object.prototype));
show(() => trapsOf((p) => Object.isFrozen(Object.freeze(p))));
show(() => trapsOf((p) => Object.hasOwn(p, 'a')));
show(() => trapsOf((p) => p(1), (x) => x + 1));
show(() => trapsOf((p) => new p(1), class Point { constructor(x) { this.x = x; } }));
show(() => trapsOf((p) => p.push(3), [1]));
show(() => { const p = new Proxy([1, 2], {}); return [p, Array.isArray(p), JSON.stringify(p), p.map((x) => x * 2), [...p], p instanceof Array, [0].concat(p)]; });
show(() => { const p = new Proxy({ a: 1 }, {}); const keys = []; for (const key in p) keys.push(key); return [keys, JSON.stringify(p), String(p)]; });
show(() => new Proxy([1, 2], { get: (list, key) => (key < 0 ? list[list.length + +key] : typeof key) })[-1]);
show(() => new Proxy(new Proxy({}, { get: (_, key) => `inner ${key}` }), {}).x);
show(() => { const p = new Proxy({ b: 1, get a() { return this.b; } }, { get: (t, k, r) => (k === 'b' ? 2 : Reflect.get(t, k, r)) }); return p.a; });
show(() => { 'use strict'; new Proxy({}, { set: () => false }).a = 1; });
show(() => { const { proxy, revoke } = Proxy.revocable({}, {}); revoke(); return proxy.a; });
show(() => new Proxy(new Map(), {}).get(1));
show(() => new Proxy(1, {}));
show(() => Proxy({}, {}));
