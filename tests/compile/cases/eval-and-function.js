var where = 'global';
let shared = 1;

function direct() {
  const where = 'local';
  let count = 0;
  eval('count += 2; var made = where');
  return [count, made, (0, eval)('where'), eval('this').tag, eval('arguments.length')].join();
}
console.log(direct.call({ tag: 'self' }, 1, 2), typeof made);
console.log(eval('1; if (true) 2; else 3'), eval('for (const x of [4]) x'), eval('try { 5 } finally { 6 }'));
console.log(eval('"use strict"; var inner = 1; inner'), typeof inner, eval(7), eval('shared++, shared'));

const readers = [];
for (let i = 0; i < 2; i++) readers.push(eval('() => i'));
console.log(readers.map((read) => read()).join());

class Secret {
  #value = 42;
  peek = () => eval('this.#value');
}
console.log(new Secret().peek());

const add = new Function('a', 'b = 2', 'return a + b + typeof where');
console.log(add(1), add.name, add.length, JSON.stringify(String(add)));
const AsyncFunction = (async () => {}).constructor;
new AsyncFunction('x', 'console.log(await x)')('awaited');
console.log([...new (function* () {}).constructor('yield 1; yield 2')()].join());
