// Makes a random program of a host's features. A program uses only a few, so that they meet often.

import { randomNumbers } from '../generate.mjs';

/**
 * @typedef {object} Feature One API, or a few that belong together.
 * @property {number} share Of the programs that may use it: 0 to 1.
 * @property {(w: Writer) => string} write One statement. Callbacks come from `w.callback()` and `w.body()`.
 */

const LEAST_FEATURES = 2;
const DEEPEST = 3;

export class Writer {
  #features = [];
  #prelude = new Set();
  #settings = new Map();
  #count = 0;
  #depth = 0;
  #statementsLeft;

  /** @param {number} seed @param {Record<string, Feature>} features */
  constructor(seed, features) {
    this.random = randomNumbers(seed);
    while (this.#features.length < LEAST_FEATURES) {
      this.#features = Object.values(features).filter(({ share }) => this.chance(share));
    }
    this.#statementsLeft = this.between(4, 10);
  }

  chance = (probability) => this.random() < probability;
  between = (least, most) => least + Math.floor(this.random() * (most - least + 1));
  pick = (items) => items[this.between(0, items.length - 1)];
  choose = (makers) => this.pick(makers.filter(Boolean))();
  fresh = (prefix) => `${prefix}${++this.#count}`;

  /** Puts a line at the top of the program, once. */
  need(line) {
    this.#prelude.add(line);
  }

  /** A value that is made once for each program. */
  setting(name, make) {
    if (!this.#settings.has(name)) this.#settings.set(name, make());
    return this.#settings.get(name);
  }

  /** A statement that prints a line of its own, which ends with the values of these expressions. */
  log = (label, ...values) => `console.log(${[`'${this.fresh(label)}'`, ...values].join(', ')});`;

  statements(count) {
    const written = [];
    while (written.length < count && this.#statementsLeft-- > 0)
      written.push(this.pick(this.#features).write(this));
    return written;
  }

  /** What a callback does: it prints, and may use more features. */
  body(label, ...values) {
    const first = this.log(label, ...values);
    this.#depth++;
    const rest = this.statements(this.#depth > DEEPEST ? 0 : this.pick([0, 0, 1, 1, 2, 3]));
    this.#depth--;
    return [first, ...rest].join(' ');
  }

  callback = (label) => `() => { ${this.body(label)} }`;

  program(statements = this.statements(this.between(2, 5))) {
    return `${[...this.#prelude, ...statements].join('\n')}\n`;
  }
}
