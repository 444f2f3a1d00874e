// host: node
// Object, Reflect and the errors.
function show(compute) {
  try {
    console.log(compute());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}
show(() => [Object.entries({ b: 1, 2: 1, a: 1, 1: 1 }), Object.values('ab'), Object.fromEntries([['a', 1]]), Object.hasOwn({ a: 1 }, 'a')]);
show(() => [Object.assign({ a: 1 }, null, 'b', { [Symbol.for('s')]: 1 }), Object.is(NaN, NaN), Object.keys([1, , 2]), Object.keys(5)]);
show(() => Object.getOwnPropertyDescriptors({ a: 1, get b() { return 1; } }));
show(() => [null, undefined, [], () => {}, new Date(0), /a/, new Error(), new Map(), 1, Symbol(), JSON, Promise.resolve()].map((x) => Object.prototype.toString.call(x)));
show(() => [Object.getOwnPropertyNames([1]), Object.getOwnPropertyNames('a'), Reflect.ownKeys({ [Symbol.for('s')]: 1, a: 1, 0: 1 })]);
show(() => [Reflect.get({ get a() { return this.b; } }, 'a', { b: 2 }), Reflect.set(Object.freeze({}), 'a', 1), Reflect.has({}, 'toString'), Reflect.deleteProperty([], 'length')]);
show(() => [Reflect.apply(Math.max, null, [1, 2]), Reflect.construct(Date, [0]), Reflect.defineProperty(Object.freeze({}), 'a', {})]);
show(() => { const e = new TypeError('a', { cause: 1 }); return [e.cause, Object.keys(e), e instanceof Error, String(e), Object.getOwnPropertyNames(e).sort()]; });
show(() => { const e = new AggregateError(new Set([1]), 'all'); return [e.errors, e.name, e.message, e instanceof Error]; });
show(() => [Error('a') instanceof Error, new Error().message, Object.getPrototypeOf(RangeError) === Error, JSON.stringify(new Error('a'))]);
show(() => { try { null.a; } catch (e) { return [e instanceof TypeError, e.constructor === TypeError]; } });
show(() => Object.keys(null));
show(() => Object.entries(undefined));
show(() => Object.assign(null));
show(() => Object.fromEntries([1]));
show(() => Object.create(1));
show(() => Object.defineProperty(1, 'a', {}));
show(() => Object.defineProperty({}, 'a', 1));
show(() => Object.defineProperty({}, 'a', { get() {}, value: 1 }));
show(() => Object.defineProperty(Object.freeze({ a: 1 }), 'a', { value: 2 }));
show(() => Object.defineProperty(Object.freeze({}), 'a', { value: 2 }));
show(() => Object.setPrototypeOf(Object.freeze({}), {}));
show(() => { const a = {}; Object.setPrototypeOf(a, Object.create(a)); });
show(() => Reflect.ownKeys(1));
show(() => Reflect.get(1, 'a'));
show(() => String(Object.create(null)));
