// What can be cloned depends on what an object is, and not on what it says that it is.
function show(value) {
  try {
    console.log(JSON.stringify(structuredClone(value)));
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}
class Watched {
  n = 1;
  get [Symbol.toStringTag]() {
    console.log('the getter ran');
    return 'Watched';
  }
}
show(new Watched());
show(Object.defineProperty([1], Symbol.toStringTag, { get: () => console.log('the getter ran') }));
for (const tag of ['WeakRef', 'Generator', 'Map Iterator']) show({ n: 2, [Symbol.toStringTag]: tag });

class Reference extends WeakRef {}
const real = [
  new WeakRef({}),
  new Reference({}),
  new FinalizationRegistry(() => {}),
  (function* () {})(),
  (async function* () {})(),
  [].values(),
  ''[Symbol.iterator](),
  new Set().values(),
  'a'.matchAll(/a/g),
  [].values().map((item) => item),
];
for (const value of real) show(value);
for (const value of real) show(Object.create(value));
