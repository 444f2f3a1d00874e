// Makes a random program of hot loops and calls from a seed. It is mostly what the fast path compiles, with now
// and then something that makes it give up in the middle. It prints the same in every correct engine.

import { randomNumbers } from './generate.mjs';

const TYPED = 'Uint8 Uint8Clamped Int8 Uint16 Int16 Uint32 Int32 Float32 Float64'.split(' ');
const NUMBERS = '0 1 2 3 5 7 8 31 33 255 1000 65537 0.5 2.75 (-1) (-3) (-0) 2147483647 4294967296 1e19'.split(
  ' ',
);
const OPERATORS = '+ + + - - * * / % % & | ^ << >> >>>'.split(' ');
const COMPARISONS = '< <= > >= === !== == !='.split(' ');
const ODD_VALUES = ['undefined', 'null', 'true', 'false', "'7'", "''", 'NaN', 'Infinity', '[2]'];

/** Each does something that compiled code takes for granted not to happen. */
const SURPRISES = [
  "console.log('at', hash)",
  'list.length = 5',
  'list.extra = 1',
  'delete list[3]',
  'delete table[1]',
  'list = list.slice()',
  'list = Float64Array.from(list)',
  'typed = Array.from(typed)',
  'typed = typed.subarray(1)',
  'Object.freeze(list)',
  'Object.freeze(point)',
  'delete point.x, (point.x = 4)',
  'point = { y: 1, x: 2, move: point.move }',
  'point.move = (by) => by',
  "Object.defineProperty(point, 'y', { get: () => 9, set() {}, configurable: true })",
  'Array.prototype[20] = 6',
  'Math.abs = (value) => value + 1',
  'count = counter(5)',
  'other = count',
  'globalThis.v = 3',
  'null.x',
];

const prelude = (type) => `var v = 1;
let a = 2, b = 0.5, hash = 0, flag = false;
let list = Array.from({ length: 16 }, (_, at) => at * 1.5), typed = new ${type}Array(16).fill(3);
const holes = [1, , 3], stack = [], grid = [[1, 2, 3, 4], [5, 6, 7, 8]], text = 'event loop';
const table = { 0: 1, 1: 2, 2: 3 };
const items = [{ x: 1, y: 2 }, { x: 3, y: 4 }, { y: 5, x: 6 }, { x: 7, y: 8 }];
let point = { x: 1, y: 2, move(by) { this.x = (this.x + by) % 97; return this.y; } };
function counter(n) { return (by = 1) => (n = (n + by) % 1009); }
let count = counter(0), other = counter(1);
function mix(value) { hash = (Math.imul(hash, 31) + value * 8 + (1 / value < 0 ? 1 : 0)) | 0; return value; }
function paths(n, k) { return n < 2 || !(k > 0) ? 1 : paths(n - 1, k - 1) + paths(n - 2, k); }
function depth(n) { if (n > 0) { b++; return depth(n - 1) + 1; } return 0; }`;

/** `at` says what is in scope: { depth, variables, readOnly, callees, labels, inFunction }. */
class Writer {
  constructor(seed) {
    this.random = randomNumbers(seed);
    this.count = 0;
  }

  chance = (probability) => this.random() < probability;
  below = (limit) => Math.floor(this.random() * limit);
  pick = (items) => items[this.below(items.length)];
  choose = (makers) => this.pick(makers.filter(Boolean))();
  fresh = (prefix) => `${prefix}${++this.count}`;

  target(at) {
    const index = (mask) => `${this.value({ ...at, depth: 0 })} & ${mask}`;
    if (this.chance(0.6)) return this.pick(at.variables);
    return this.choose([
      () => `list[${index(15)}]`,
      () => `typed[${index(15)}]`,
      () => `grid[${index(1)}][${index(3)}]`,
      () => `table[${index(3)}]`,
      () => `items[${index(3)}].${this.pick(['x', 'y'])}`,
      () => `point.${this.pick(['x', 'y'])}`,
    ]);
  }

  value(outer) {
    if (outer.depth <= 0)
      return this.pick(this.chance(0.7) ? [...outer.variables, ...outer.readOnly] : NUMBERS);
    const at = { ...outer, depth: outer.depth - 1 };
    const value = () => this.value(at);
    const operation = () => `(${value()} ${this.pick(OPERATORS)} ${value()})`;
    return this.choose([
      operation,
      operation,
      operation,
      () => this.target(at),
      () => this.target(at),
      () => `mix(${value()})`,
      () => `((${value()}) ** 2)`,
      () => `(${this.assignment(at)})`,
      () => `(${this.pick(['-', '+', '~'])}${value()})`,
      () => `(${this.test(at)} ? ${value()} : ${value()})`,
      () => `(${value()} ${this.pick(['||', '&&', ','])} ${value()})`,
      () => `(holes[${value()} & 31] ?? ${value()})`,
      () => `Math.${this.pick(['abs', 'floor', 'ceil', 'trunc', 'sqrt'])}(${value()})`,
      () => `Math.${this.pick(['max', 'min', 'imul'])}(${value()}, ${value()})`,
      () => this.pick(['list.length', 'typed.length', 'stack.length', `text.charCodeAt(${value()} & 7)`]),
      () => this.pick(['count()', 'other(2)', `point.move(${value()} & 7)`]),
      () => this.pick([`paths(${value()} & 7, ${value()} & 3)`, `depth(${value()} & 3)`]),
      at.callees.length > 0 && (() => `${this.pick(at.callees)}(${value()}, ${value()})`),
    ]);
  }

  /** Most results are brought back into range, or everything would soon be NaN. */
  assignment(at) {
    const target = this.target(at);
    return this.choose([
      () => `${target} = ${this.value(at)} | 0`,
      () => `${target} = (${this.value(at)} || 1) % 1000`,
      () => `${target} ${this.pick(OPERATORS)}= ${this.value(at)}`,
      () => this.pick([`${target}++`, `--${target}`]),
    ]);
  }

  test(outer) {
    const at = { ...outer, depth: outer.depth - 1 };
    const comparison = () => `${this.value(at)} ${this.pick(COMPARISONS)} ${this.value(at)}`;
    if (at.depth < 0) return comparison();
    return this.choose([
      comparison,
      comparison,
      () => `(${this.value(at)} & 1)`,
      () => `Number.${this.pick(['isInteger', 'isFinite', 'isNaN', 'isSafeInteger'])}(${this.value(at)})`,
      () => `typeof ${this.target(at)} === 'number'`,
      () => `text[${this.value(at)} & 7] === 'e'`,
      () => `!(${this.test(at)})`,
      () => `(${this.test(at)} ${this.pick(['&&', '||'])} ${this.test(at)})`,
      () => this.pick(['flag', 'flag === true', 'text', 'items[0] === point', "text !== 'loop'"]),
      () => `holes[${this.value(at)} & 3] ${this.pick(['== null', '!== undefined'])}`,
    ]);
  }

  block(at, most = 3) {
    const name = this.fresh('x');
    const inner = { ...at, variables: [...at.variables, name] };
    const statements = Array.from({ length: 1 + this.below(most) }, () => this.statement(inner));
    return `{\n${this.pick(['let', 'let', 'var'])} ${name} = ${this.value(at)};\n${statements.join('\n')}\n}`;
  }

  loop(at, rounds, body) {
    const [i, label] = [this.fresh('i'), this.fresh('loop')];
    const inner = body({ ...at, readOnly: [...at.readOnly, i, i], labels: [...at.labels, label] }, i);
    const range = rounds < 5 ? `grid[0]` : `Array.from({ length: ${rounds} }, (_, at) => at)`;
    return this.pick([
      `${label}: for (let ${i} = 0; ${i} < ${rounds}; ${i}++) ${inner}`,
      `${label}: for (var ${i} = ${rounds}; ${i} > 0; ${i} -= 1) ${inner}`,
      `{ let ${i} = 0; ${label}: while (${i}++ < ${rounds}) ${inner} }`,
      `{ let ${i} = 0; ${label}: do ${inner} while (++${i} < ${rounds}); }`,
      `${label}: for (const ${i} of ${range}) ${inner}`,
    ]);
  }

  statement(outer) {
    const at = { ...outer, depth: 2, nesting: outer.nesting - 1 };
    const nests = outer.nesting > 0;
    const targets = [this.target(at), this.target(at)];
    return this.choose([
      () => `${this.assignment(at)};`,
      () => `${this.assignment(at)};`,
      () => `mix(${this.value(at)});`,
      () => `flag = ${this.test(at)};`,
      () => `[${targets}] = [${targets.toReversed()}];`,
      () => `{ const { x, y } = items[${this.value(at)} & 3], [p, q] = grid[x & 1]; mix(y + p - q); }`,
      () => `if (stack.length > 6) mix(stack.pop()); else stack.push(${this.value(at)});`,
      () => `[items[0], items[${this.value(at)} & 3]] = [items[3], items[0]];`,
      at.labels.length > 0 && (() => `if (${this.test(at)}) continue ${this.pick(at.labels)};`),
      at.labels.length > 1 && (() => `if (${this.test(at)}) break ${this.pick(at.labels.slice(1))};`),
      at.inFunction && (() => `if (${this.test(at)}) return ${this.value(at)};`),
      nests && (() => `if (${this.test(at)}) ${this.block(at)} else ${this.block(at)}`),
      nests && (() => this.loop(at, 1 + this.below(4), (inner) => this.block(inner))),
      nests && (() => `try ${this.block(at)} catch { a = 1; }`),
      nests &&
        (() =>
          `switch (${this.value(at)} & 3) { case 0: ${this.block(at, 1)} default: ${this.block(at, 1)} break; case 2: a++; }`),
    ]);
  }

  /** A statement for about one round of many. */
  surprise(at, round, rounds) {
    const odd = () => `${this.target(at)} = ${this.pick(ODD_VALUES)}`;
    const deed = this.chance(0.5) ? odd() : this.pick(SURPRISES);
    return this.chance(0.6) ? `if (${round} === ${this.below(rounds)}) ${deed};` : '';
  }

  /** Something that repeats a block very often. */
  work(at) {
    const rounds = 200 + this.below(this.chance(0.5) ? 400 : 6000);
    const body = (inner, round) => {
      const parts = [this.block(inner), this.surprise(inner, round, rounds), this.block(inner)];
      return `{\n${parts.join('\n')}\n}`;
    };
    const callback = (parameters, result) => {
      const inner = { ...at, readOnly: ['p', 'q'], inFunction: false };
      return `(${parameters}) => { ${body(inner, 'p')} return ${result ?? this.value(inner)}; }`;
    };
    const many = `Array.from({ length: ${rounds} }, (_, at) => (at * 7919) % ${rounds})`;
    const method = this.pick(['map', 'filter', 'forEach', 'findIndex', 'every', 'some']);
    const verdict = { findIndex: 'p === 1', some: 'p === 1', every: 'p !== 1' }[method];
    return this.choose([
      () => this.loop(at, rounds, body),
      () => this.loop(at, rounds, body),
      () => this.loop(at, rounds, body),
      () => `mix(String(${many}.${method}(${callback('p, q', verdict)})).length);`,
      () => `mix(${many}.reduce(${callback('q, p')}, 0));`,
      () => `mix(${many}.sort((p, q) => (p % 13) - (q % 13) || ${this.pick(['p - q', '0'])})[77]);`,
      () => `mix(paths(${12 + this.below(8)}, ${this.below(20)}) + depth(${rounds >> 1}));`,
    ]);
  }

  program() {
    const at = { depth: 2, nesting: 2, variables: ['a', 'b', 'v'], readOnly: [], callees: [], labels: [] };
    const parts = [prelude(this.pick(TYPED))];
    for (let left = this.below(3); left > 0; left--) {
      const name = this.fresh('f');
      const inner = { ...at, nesting: 1, variables: [...at.variables, 'm', 'n'], inFunction: true };
      parts.push(`function ${name}(m, n) {\n${this.block(inner)}\nreturn ${this.value(inner)};\n}`);
      at.callees = [name];
    }
    const report =
      "console.log([hash, a, b, v, flag, list, typed, grid, stack, table[0], point.x, count()].join(' '));";
    for (let left = 1 + this.below(2); left > 0; left--) {
      const work = `try { ${this.work(at)} } catch (error) { console.log(error.name); }\n${report}`;
      parts.push(
        "setTimeout(() => console.log('timer', hash), 0);",
        this.pick([work, work, `(function () {\n${work}\n})();`, `(async () => { await 0; ${work} })();`]),
      );
    }
    const code = parts.join('\n');
    const strict = this.chance(0.3) ? "'use strict';\n" : '';
    return this.chance(0.3) ? `${strict}(() => {\n${code}\n})();` : strict + code;
  }
}

export const generateHot = (seed) => new Writer(seed).program();
