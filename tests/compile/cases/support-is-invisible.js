class Box {
  #secret = 1;
  static count = 0;
  open() {}
}
async function later(a, b = 1) {}
function* numbers() {}
const arrow = (x) => x;
const keysOf = (value) => Reflect.ownKeys(value).map(String).join();

for (const value of [Box, new Box(), Box.prototype, later, numbers, numbers(), arrow]) console.log(keysOf(value));
console.log(String(later), '|', String(arrow), '|', String(Box.prototype.open), '|', String(Math.max));
console.log(later.length, later.name, later.constructor.name, String(numbers()));
console.log(typeof _$, typeof _$1, typeof _$this, Object.keys(globalThis).filter((key) => key.includes('_$')).length);

function namesLikeOurs() {
  let _$ = 1;
  let _$1 = 2;
  var _$this = 3;
  const [_$error] = [4];
  return `${_$}${_$1}${_$this}${_$error}${[...'ab'].length}`;
}
console.log(namesLikeOurs());

// The classic exercises replace built-ins that the language itself must go on without.
const saved = [Function.prototype.call, Function.prototype.apply, Array.prototype.push, Object.defineProperty];
Function.prototype.call = Function.prototype.apply = Array.prototype.push = Object.defineProperty = null;
const { a, ...rest } = { a: 1, ['b']: 2, ...{ c: 3 } };
class Child extends Box {
  field = Math.max(...[1, 2]);
}
const result = [a, rest.b, rest.c, new Child().field, ...numbers()].join();
[Function.prototype.call, Function.prototype.apply, Array.prototype.push, Object.defineProperty] = saved;
console.log(result);
