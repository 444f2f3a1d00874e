// Built-ins that are given a value of a type that they do not expect.
function show(compute) {
  try {
    console.log(String(compute()));
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}
show(() => (5).toLocaleString('en-US', { style: 'currency' }));
show(() => FinalizationRegistry.prototype.unregister.call({}, {}));
show(() => RegExp.prototype.test.call(1, 'a'));
show(() => Object.getOwnPropertyDescriptor(RegExp.prototype, 'flags').get.call(1));
show(() => 'a'.replace({ [Symbol.replace]: 1 }, 'b'));
show(() => new Date({ [Symbol.toPrimitive]: () => undefined, valueOf: () => 1 }).getTime());
show(() => Array.from({ [Symbol.iterator]: () => ({ next: 1 }) }));

const key = Symbol('key');
const standsForKey = { [Symbol.toPrimitive]: () => key };
show(() => Object.groupBy([1], () => standsForKey)[key]);
show(() => Reflect.get({ [key]: 2 }, standsForKey, {}));
Array.fromAsync({ [Symbol.asyncIterator]: () => ({ next: () => 1 }) }).catch((error) => console.log(error.name));
