const bases = { Object, Array, Error, TypeError, Map, Set, Date, RegExp, Number, String, Function, Uint8Array };
for (const [name, Base] of Object.entries(bases)) {
  class Derived extends Base {
    tag = name;
    describe() {
      return this.tag;
    }
  }
  class Leaf extends Derived {}
  const leaf = new Leaf();
  console.log(leaf.describe(), leaf instanceof Leaf, leaf instanceof Base, Object.prototype.toString.call(leaf));
}

// As transpilers write it.
function Stack() {
  return Reflect.construct(Array, arguments, new.target);
}
Stack.prototype = Object.create(Array.prototype);
const stack = new Stack(1, 2);
console.log(stack instanceof Stack, Array.isArray(stack), stack.length);

function Old() {
  this.target = new.target.name;
}
class Modern extends Old {}
console.log(new Modern().target);

class Task extends Promise {}
console.log(Task.resolve().then() instanceof Task);
