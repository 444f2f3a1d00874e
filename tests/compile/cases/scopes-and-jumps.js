function* guarded() {
  try {
    for (const [a = yield 'default'] of [[]]) yield a;
  } catch {
    console.log('return() is not an error');
  } finally {
    yield 'finally';
  }
}
const generator = guarded();
console.log(generator.next().value, generator.return('returned').value, generator.next().value);

function parameters(read = () => x, x = 1) {
  var x = 2;
  return [read(), x].join();
}
console.log(parameters());

function aliases(a) {
  const before = a + (arguments[0] = 10);
  return [before, a].join();
}
console.log(aliases(1));

const made = [];
for (let i = 0, first = () => i; i < 2; i++) {
  made.push(first, class { static read = () => i; }.read);
}
console.log(made.map((read) => read()).join());

switch (1) {
  case 0:
    let skipped = 0;
  case 1:
    try {
      skipped;
    } catch (error) {
      console.log(error.message);
    }
}

outer: for (const a of [1, 2]) {
  try {
    continue outer;
  } finally {
    block: {
      if (a === 1) break block;
      console.log('finally', a);
    }
  }
}

let value = 'outside';
with ({ value: 'inside', keys: 'hidden', [Symbol.unscopables]: { keys: true } }) {
  value += '!';
  console.log(value, typeof keys);
}
console.log(value);

let steps = 0;
while (steps < 5000) steps += 3;
for (var down = 9000; down >= 10; down--);
console.log(steps, down);
