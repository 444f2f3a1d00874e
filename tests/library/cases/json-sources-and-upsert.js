// JSON's source text, the keys of a proxy, Map's getOrInsert, and letters that take two code units.
function show(title, action) {
  try {
    console.log(title, JSON.stringify(action()));
  } catch (error) {
    console.log(title, String(error));
  }
}

const seen = [];
JSON.parse('{"a": [1.0, "x\\"]", {"b": null}], "c": 1, "c": 12345678901234567890}', (key, value, context) => {
  seen.push(`${key}=${context.source}`);
  return value;
});
console.log(seen.join(' '));
show('changed', () =>
  JSON.parse('[1, 2]', function (key, value, { source }) {
    if (key === '0') this[1] = 3;
    return source ?? value;
  }),
);
show('rest', () => JSON.parse(' -0 ', (...all) => all[2]));

const big = JSON.rawJSON('12345678901234567890');
show('raw', () => ({ big, list: [JSON.rawJSON('"a"')] }));
show('raw from a replacer', () => JSON.stringify({ a: 1 }, (key, value) => (key ? JSON.rawJSON('1.0') : value), 1));
show('is raw', () => [JSON.isRawJSON(big), JSON.isRawJSON({ rawJSON: '1' }), Object.isFrozen(big), Object.keys(big)]);
for (const text of ['', ' 1', '1 ', '{}', 'nul']) {
  try {
    JSON.rawJSON(text);
  } catch ({ name }) {
    console.log(`"${text}"`, name);
  }
}

const virtual = new Proxy({}, {
  ownKeys: () => ['a', 'hidden', 'b'],
  getOwnPropertyDescriptor: (_target, key) => ({ enumerable: key !== 'hidden', configurable: true }),
  get: (_target, key) => (key === 'toJSON' ? undefined : key),
});
show('proxy', () => ({ virtual, keys: Object.keys(virtual) }));

const map = new Map([['a', 1]]);
show('getOrInsert', () => [map.getOrInsert('a', 2), map.getOrInsert('b', 2), map.getOrInsertComputed(-0, (key) => 1 / key > 0), [...map]]);
show('not computed', () => map.getOrInsertComputed('a', () => console.log('never')));
show('weak', () => new WeakMap().getOrInsert(map, 'kept'));

show('case', () => ['a𐐨𐐨b😀'.toUpperCase(), '𐐀𞤀'.toLowerCase(), 'a\ud801'.toUpperCase(), '\udc28\ud801'.toUpperCase()]);
