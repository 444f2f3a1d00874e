// Makes a random program from a seed. It always ends, and it prints the same in every correct engine.

const PRELUDE = `let fuel = 60;
function show(v, depth = 0) {
  if (typeof v === 'function') return 'function ' + v.name;
  if (v instanceof Error) return v.name;
  if (v instanceof Promise) return 'promise';
  if (Object.is(v, -0)) return '-0';
  if (v === null || typeof v !== 'object') return typeof v === 'string' ? '"' + v + '"' : String(v);
  return depth > 1 ? '...' : '{' + Object.keys(v).map((key) => key + ':' + show(v[key], depth + 1)) + '}';
}
function log(tag, v) { console.log(tag, show(v)); return v; }
function noisy(tag) {
  let i = 0;
  return {
    [Symbol.iterator]() { return this; },
    next() { return { done: log(tag, i++) > 2, value: i }; },
    return() { log(tag, 'closed'); return {}; },
  };
}
var a = 1, o = { p: 1, q: 2 };
let b = 2, c = 'c';
`;

const NAMES = ['a', 'b', 'c', 'd'];
const KEYS = ['p', 'q', 'r'];
const LITERALS = ['0', '1', '2', '3', '7', '(-1)', '0.5', '"x"', '"5"', '""', 'true', 'null', 'undefined'];
// `+` has rules of its own, which keep strings from doubling.
const OPERATORS = [
  '-',
  '*',
  '%',
  '<',
  '>=',
  '==',
  '===',
  '!==',
  '&',
  '|',
  '<<',
  '>>>',
  '&&',
  '||',
  '??',
  ',',
];

/** mulberry32 */
export function randomNumbers(seed) {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/**
 * `at` says what is allowed in a place: { depth, declared, callees, labels, inFunction, isAsync, isGenerator,
 * inLoop, members }.
 */
class Writer {
  constructor(seed) {
    this.random = randomNumbers(seed);
    this.count = 0;
  }

  chance = (probability) => this.random() < probability;
  pick = (items) => items[Math.floor(this.random() * items.length)];
  some = (most, make) => Array.from({ length: 1 + Math.floor(this.random() * most) }, make);
  choose = (makers) => this.pick(makers.filter(Boolean))();
  fresh = (prefix) => `${prefix}${++this.count}`;
  tag = () => `'${this.fresh('t')}'`;
  name = () => (this.chance(0.03) ? 'd' : this.pick(NAMES.slice(0, 3)));

  target(at) {
    if (at.members && this.chance(0.3)) return this.pick(at.members);
    if (this.chance(0.75)) return this.name();
    return this.chance(0.6) ? `o.${this.pick(KEYS)}` : `o[(${this.value(at)}, '${this.pick(KEYS)}')]`;
  }

  value(outer) {
    if (outer.depth <= 0) return this.chance(0.6) ? this.name() : this.pick(LITERALS);
    const at = { ...outer, depth: outer.depth - 1 };
    const value = () => this.value(at);
    const target = () => this.target(at);
    const logged = () => `log(${this.tag()}, ${value()})`;
    const assigned = () =>
      `(${target()} ${this.pick(['=', '=', '-=', '*=', '|=', '&&=', '||=', '??='])} ${value()})`;
    const operation = () => `(${value()} ${this.pick(OPERATORS)} ${value()})`;
    return this.choose([
      target,
      logged,
      logged,
      assigned,
      assigned,
      operation,
      operation,
      () => `(${value()} + ${this.chance(0.7) ? `+${logged()}` : `${this.name()}++`})`,
      () => `(${target()} += +${logged()})`,
      () => this.pick([`(${target()}++)`, `(--${target()})`]),
      () => `(${this.pick(['!', '-', '~', 'typeof ', 'void '])}${value()})`,
      () => `(${value()} ? ${value()} : ${value()})`,
      () => `\`<\${${value()}}\${${value()}}\`.slice(0, 6)`,
      () => `(${value()})?.${this.pick(['p', 'length', 'q?.r', `[(${value()}, 'p')]`, `r?.(${value()})`])}`,
      () => `[${value()}, ...${this.iterable(at)}, ${value()}][${this.pick([0, 1, 2])}]`,
      () => this.object(at),
      () => `((${this.pattern(at, target)} = ${this.source(at)}), ${value()})`,
      () => `(${this.arrow(at, false)})(${value()})`,
      () => this.call(at, 'plain') ?? logged(),
      () => this.call(at, 'class') ?? assigned(),
      at.isAsync && (() => `(await ${this.chance(0.5) ? this.promise(at) : value()})`),
      at.isAsync && (() => `(await ${logged()})`),
      at.isGenerator && (() => `(yield ${value()})`),
      at.isGenerator && (() => `(yield* ${this.iterable(at)})`),
    ]);
  }

  object(at) {
    const key = () => this.pick(KEYS);
    const inner = this.inside(at);
    const property = () =>
      this.choose([
        () => `${key()}: ${this.value(at)}`,
        () => `[(${this.value(at)}, '${key()}')]: ${this.value(at)}`,
        () => this.name(),
        () => '...o',
        () => `valueOf() { return fuel-- > 0 ? log(${this.tag()}, ${this.name()}++) : 0; }`,
        () => `get ${key()}() { return fuel-- > 0 && ${this.value(inner)}; }`,
      ]);
    return `({ ${this.some(3, property).join(', ')} })`;
  }

  /** Sets `this.shape`, which source() then matches. */
  pattern(at, leaf) {
    const isArray = this.chance(0.5);
    const part = () => (this.chance(0.4) ? `${leaf()} = ${this.value(at)}` : leaf());
    const parts = this.some(2, () => (isArray ? part() : `${this.pick(KEYS)}: ${part()}`));
    if (isArray && this.chance(0.2)) parts.unshift('');
    if (this.chance(0.2)) parts.push(`...${leaf()}`);
    this.shape = isArray ? 'array' : 'object';
    return isArray ? `[${parts.join(', ')}]` : `{ ${parts.join(', ')} }`;
  }

  source(at) {
    if (this.shape === 'array') return this.iterable(at);
    return this.chance(0.8) ? this.object(at) : 'o';
  }

  iterable(at) {
    return this.choose([
      () => `[${this.some(3, () => this.value(at)).join(', ')}]`,
      () => `noisy(${this.tag()})`,
      () => this.call(at, 'generator') ?? '"ab"',
    ]);
  }

  call(at, kind) {
    const callee = this.pick(at.callees.filter((each) => each.kind === kind));
    if (!callee) return undefined;
    const args = this.some(2, () => (this.chance(0.1) ? `...${this.iterable(at)}` : this.value(at))).join(
      ', ',
    );
    return kind === 'class' ? `new ${callee.name}(${args}).m(${this.value(at)})` : `${callee.name}(${args})`;
  }

  promise(outer) {
    const at = { ...outer, depth: outer.depth - 1 };
    const value = () => this.value(at);
    const callback = () => this.arrow(at, this.chance(0.3));
    const inner = () => this.promise(at);
    const combinator = () => this.pick(['all', 'race', 'allSettled', 'any']);
    if (at.depth < 0) return `Promise.${this.chance(0.8) ? 'resolve' : 'reject'}(${value()})`;
    return this.choose([
      () => `${inner()}.then(${callback()})`,
      () => `${inner()}.then(() => ${this.promise(this.inside(at))}, ${callback()})`,
      () => `${inner()}.${this.pick(['catch', 'finally'])}(${callback()})`,
      () => `Promise.${combinator()}([${inner()}, ${value()}, ${inner()}])`,
      () => `new Promise((resolve) => resolve(${this.promise(this.inside(at))}))`,
      () => `new Promise((resolve) => setTimeout(resolve, 0, ${this.value(this.inside(at))}))`,
      () => `Promise.resolve({ then(resolve) { resolve(log(${this.tag()}, ${this.name()})); } })`,
      () => `(${this.arrow(at, true)})(${value()})`,
      () => this.call(at, 'async') ?? inner(),
    ]);
  }

  inside(at, traits) {
    return { depth: at.depth, callees: at.callees, labels: [], inFunction: true, ...traits };
  }

  /** The parameters and the body. */
  signature(at, traits, arrow = '') {
    const declared = new Set();
    const parameter = () => {
      const name = this.declare(declared, NAMES);
      return this.chance(0.25) ? `${name} = ${this.value({ ...this.inside(at), depth: 1 })}` : name;
    };
    const parameters = this.some(2, parameter).join(', ');
    const body = this.statements({ ...this.inside(at, traits), isBody: true }, declared);
    return `(${parameters})${arrow} {\nif (fuel-- <= 0) return;\n${body}\n}`;
  }

  arrow(at, isAsync) {
    const prefix = isAsync ? 'async ' : '';
    if (at.depth > 0 && this.chance(0.4)) return prefix + this.signature(at, { isAsync }, ' =>');
    return `${prefix}(${this.name()}) => log(${this.tag()}, ${this.value(this.inside(at, { isAsync }))})`;
  }

  /** Mostly a name that shadows another. */
  declare(declared, names = NAMES) {
    const free = names.filter((name) => !declared.has(name));
    const name = free.length > 0 ? this.pick(free) : this.fresh('v');
    declared.add(name);
    return name;
  }

  statements(outer, declared = new Set()) {
    const at = { ...outer, declared, callees: [...outer.callees] };
    return this.some(3, () => this.statement(at)).join('\n');
  }

  block(at, traits) {
    return `{\n${this.statements({ ...at, ...traits, isBody: false })}\n}`;
  }

  declaration(at) {
    const kind = this.chance(0.85) ? 'let' : 'const';
    const name = () => (this.chance(0.5) ? this.declare(at.declared) : this.declare(at.declared, []));
    const shallow = { ...at, depth: this.pick([0, at.depth]) };
    if (this.chance(0.3)) return `${kind} ${this.pattern(shallow, name)} = ${this.source(shallow)};`;
    return `${kind} ${name()} = ${this.chance(0.6) ? this.pick(LITERALS) : this.value(at)};`;
  }

  functionDeclaration(at) {
    const [kind, keywords, traits] = this.pick([
      ['plain', 'function', {}],
      ['async', 'async function', { isAsync: true }],
      ['generator', 'function*', { isGenerator: true }],
      ['asyncGenerator', 'async function*', { isAsync: true, isGenerator: true }],
    ]);
    const name = this.fresh('f');
    if (this.chance(0.2)) at.callees.push({ name, kind });
    const code = `${keywords} ${name}${this.signature(at, traits)}`;
    at.callees.push({ name, kind });
    return code;
  }

  classDeclaration(at) {
    const name = this.fresh('K');
    const parent = this.pick(at.callees.filter(({ kind }) => kind === 'class'));
    const members = ['this.#x', 'this.p', 'this.#y', `${name}.s`];
    const value = (traits) => this.value({ ...this.inside(at, traits), depth: 1 });
    const code = `class ${name} ${parent ? `extends ${parent.name} ` : ''}{
      #x = ${value()}; p = ${value()}; static s = ${value()};
      get #y() { return log(${this.tag()}, this.#x); }
      set #y(v) { this.#x = log(${this.tag()}, v); }
      constructor(a) { ${parent ? `super(${value()});` : ''} ${value({ members })}; }
      m(b) { ${parent ? `super.m(${value()});` : ''} return ${value({ members })}; }
    }`;
    at.callees.push({ name, kind: 'class' });
    return code;
  }

  loop(at) {
    const label = this.fresh('L');
    const counter = this.fresh('i');
    const body = (first = '') =>
      `{\n${first}${this.statements({ ...at, inLoop: true, isBody: false, labels: [...at.labels, label] })}\n}`;
    const capture = `${this.pick(['queueMicrotask', 'setTimeout'])}(() => log(${this.tag()}, ${counter}));\n`;
    const variable = () => `${this.pick(['let', 'const'])} ${this.pick(['d', counter])}`;
    return this.choose([
      () => `${label}: for (let ${counter} = 0; ${counter} < 2; ${counter}++) ${body(capture)}`,
      () => `${label}: for (var ${counter} = 0; ${counter} < 2; ${counter}++) ${body(capture)}`,
      () => `let ${counter} = 0; ${label}: while (${counter}++ < 2 && (${this.value(at)}, true)) ${body()}`,
      () => `let ${counter} = 0; ${label}: do ${body()} while (++${counter} < 2);`,
      () => `${label}: for (${variable()} of ${this.iterable(at)}) ${body()}`,
      () => `${label}: for (const ${counter} in { p: 1, 2: 1 }) ${body(capture)}`,
      at.isAsync &&
        (() => {
          const source = this.call(at, 'asyncGenerator') ?? `[${this.promise(at)}, ${this.value(at)}]`;
          return `${label}: for await (${variable()} of ${source}) ${body()}`;
        }),
    ]);
  }

  /** Calls a generator's methods by hand, in any order. */
  drive(at) {
    const kind = this.pick(['generator', 'asyncGenerator']);
    const created = this.call(at, kind);
    if (!created) return this.functionDeclaration(at);
    const name = this.fresh('g');
    const request = () => {
      const call = `${name}.${this.pick(['next', 'next', 'next', 'return', 'throw'])}(${this.pick(LITERALS)})`;
      const print = `(v) => log(${this.tag()}, v)`;
      return kind === 'generator' ? `(${print})(${call});` : `${call}.then(${print}, ${print});`;
    };
    return `const ${name} = ${created};\n${this.some(5, request).join('\n')}`;
  }

  guarded(code) {
    return `try { ${code} } catch (e) { log(${this.tag()}, e); }`;
  }

  statement(outer) {
    const at = { ...outer, depth: outer.depth - 1 };
    const value = () => this.value({ ...at, depth: this.pick([1, 2, 2]) });
    const logged = () => `log(${this.tag()}, ${value()});`;
    const sometimes = (jump) => () => (this.chance(0.7) ? `if (${value()}) ${jump()}` : jump());
    const task = () => `() => { ${this.guarded(this.block(this.inside(at)))} }`;
    const simple = [
      logged,
      logged,
      () => `${value()};`,
      () => this.declaration({ ...at, depth: 1 }),
      sometimes(() => (at.inFunction ? `return ${value()};` : logged())),
      this.chance(0.4) && sometimes(() => `throw ${value()};`),
      at.inLoop && sometimes(() => `${this.pick(['break', 'continue'])} ${this.pick(['', ...at.labels])};`),
      at.isAsync && (() => `log(${this.tag()}, await ${this.promise({ ...at, depth: 1 })});`),
      at.isGenerator && (() => `log(${this.tag()}, yield ${value()});`),
    ];
    if (at.depth < 0) return this.choose(simple);
    const caught = () => `catch (${this.pick(NAMES)}) { { ${this.block(at)} } }`;
    const clause = () => `case ${value()}: ${logged()} ${this.pick(['', 'break;'])}`;
    return this.choose([
      () => this.choose(simple),
      () => this.choose(simple),
      () => this.choose(simple),
      () => this.loop(at),
      () => this.functionDeclaration(at),
      () => this.drive(at),
      () => `if (${value()}) ${this.block(at)} else ${this.block(at)}`,
      () => `try ${this.block(at)} ${caught()}`,
      () => `try ${this.block(at)} ${this.chance(0.5) ? caught() : ''} finally ${this.block(at)}`,
      () => `switch (${value()}) { ${clause()} default: ${this.block(at)} ${clause()} }`,
      () =>
        `${this.promise({ ...at, depth: 2 })}.then((v) => log(${this.tag()}, v), (e) => log(${this.tag()}, e));`,
      () => `${this.pick(['queueMicrotask', 'setTimeout'])}(${task()});`,
      this.chance(0.3) && (() => this.classDeclaration(at)),
    ]);
  }

  program() {
    const at = { depth: 2, callees: [], labels: [], declared: new Set(NAMES) };
    const functions = this.some(3, () => this.functionDeclaration({ ...at, depth: 1 }));
    const parts = this.some(3, () => this.guarded(this.statements(at)));
    const last = `setTimeout(() => log('end', [a, b, c, o]), 5000);`;
    const code = [
      last,
      ...functions,
      this.guarded(this.drive({ ...at, callees: [...at.callees], depth: 0 })),
      ...parts,
    ];
    const mode = this.chance(0.3) ? "'use strict';\n" : '';
    // Variables of a function are kept in another way than globals.
    const whole = PRELUDE + code.join('\n');
    return mode + (this.chance(0.6) ? `(function () {\n${whole}\n})();` : whole);
  }
}

export const generate = (seed) => new Writer(seed).program();
