// host: node
// JSON.
function show(compute) {
  try {
    console.log(compute());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}
show(() => JSON.stringify({ a: [undefined, () => 1, NaN], b: undefined, c: new Date(0), d: Symbol(), e: 1e21, f: -0, 1: new String('s') }));
show(() => JSON.stringify({ a: [1, { b: 2 }, []], c: {} }, null, 2));
show(() => [JSON.stringify({ a: 1, b: 2 }, ['b']), JSON.stringify({ a: 1 }, (k, v) => (k ? v + 1 : v)), JSON.stringify(undefined), JSON.stringify([1], null, '\t')]);
show(() => [JSON.stringify('é😀\u2028\n\x01\x7f"'), JSON.stringify('\ud800'), JSON.stringify({ toJSON: (key) => `<${key}>` }), JSON.stringify(new Uint8Array(2))]);
show(() => [JSON.parse(' {"a":[1,-2.5e1,"\\u00e9\\ud83d\\ude00",null]} '), JSON.parse('{"__proto__":1}'), JSON.parse(null), JSON.parse('-0')]);
show(() => JSON.parse('{"a":1,"b":[2,3]}', (key, value) => (value === 2 ? undefined : typeof value === 'number' ? value * 2 : value)));
for (const text of ['', '{', '{a:1}', "{'a':1}", '{"a":1,}', '{"a" 1}', '{"a":1 "b":2}', '[1,]', '[1 2]', '01', '1.', '-', '1e', '"a', '"\n"', '"\\x"', '"\\u12"', 'tru', 'nope', '1 2', undefined, {}, '<!DOCTYPE html><html><body>', '{"name": "Ada", "age": x, "town": "London"}', '[1,2,3,4,5,6,7,8,9,10,11,x]']) {
  show(() => JSON.parse(text));
}
show(() => { const a = {}; a.self = a; return JSON.stringify(a); });
show(() => { const a = { b: { c: [{ d: {} }] } }; a.b.c[0].d.e = a; return JSON.stringify(a); });
