// host: node
// Long strings share their bytes. Random appends, prepends and slices must never show it.
let seed = 1;
const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
const checksum = (text) => {
  let sum = text.length;
  for (let at = 0; at < text.length; at += 7) sum = (sum * 31 + text.charCodeAt(at)) % 1000003;
  return sum;
};
const pieces = ['a', '12', ' ', 'é', '\0', '😀', 'x'.repeat(300), '9'.repeat(90)];
const pool = Array.from({ length: 8 }, () => '');
const changes = [
  (text) => text + pieces[below(8)],
  (text) => text + below(100),
  (text) => pieces[below(8)] + text,
  (text) => `(${text})`,
  (text) => text.concat(pool[below(8)]).slice(0, 3000),
  (text) => text.slice(below(20)),
  (text) => text.slice(0, -1 - below(20)),
  (text) => text.replace('12', () => text + 'z').slice(0, 3000),
  (text) => JSON.parse(JSON.stringify(text)),
];
let total = 0;
for (let round = 1; round <= 2000; round++) {
  const text = changes[below(changes.length)](pool[below(8)]);
  pool[below(8)] = text;
  total = (total + checksum(text) + pool.filter((other) => other === text || other < text).length) % 1000003;
  if (round % 500 === 0) console.log(total, pool.map((each) => each.length).join());
}

// What reads up to a closing zero must not read on into a longer string.
let digits = ' '.repeat(300);
const earlier = [];
for (let digit = 1; digit <= 6; digit++) earlier.push((digits += digit));
console.log(earlier.map(Number), earlier.map(JSON.parse), earlier.map(parseFloat));

// However it was made, the same text is the same key.
let appended = '';
let prepended = '';
for (let count = 0; count < 500; count++) {
  appended += 'ab';
  prepended = `ab${prepended}`;
}
const made = [appended, prepended, 'ab'.repeat(500), `_${appended}_`.slice(1, -1)];
console.log(new Set(made).size, { [appended]: 'found' }[prepended]);
console.log(new Set(Array.from({ length: 600 }, (_, at) => `${appended.slice(0, at)}!${appended.slice(at)}`)).size);

console.log(/^b|c/.test('ac'), /^b/m.test('a\nb'), /^(b|c)/.test('ac'), 'aaa'.replace(/^a/g, '-'));
