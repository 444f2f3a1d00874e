// Seeded pages of sized boxes, in each kind of layout.

import { randomNumbers } from '../random/generate.mjs';

export const KINDS = ['block', 'inline', 'flex', 'grid', 'positioned', 'transformed', 'mixed'];

const SIDES = ['top', 'right', 'bottom', 'left'];
const SPREADS = ['start', 'end', 'center', 'space-between', 'space-around', 'space-evenly'];
const ALIGNMENTS = ['start', 'end', 'center', 'stretch'];

class Writer {
  constructor(seed, kind) {
    this.random = randomNumbers(seed);
    this.kind = kind;
  }

  between = (least, most) => least + Math.floor(this.random() * (most - least + 1));
  pick = (options) => options[this.between(0, options.length - 1)];
  /** With that chance, the declarations that `write` gives. */
  maybe = (chance, write) => (this.random() < chance ? [write()].flat() : []);
  pixels = (least, most) => `${this.between(least, most)}px`;
  size = () =>
    this.pick([
      this.pixels(5, 120),
      this.pixels(5, 120),
      `${this.between(1, 9)}0%`,
      'calc(50% - 10px)',
      '3em',
    ]);
  has = (kind) => this.kind === kind || (this.kind === 'mixed' && this.random() < 0.25);

  boxModel(isLeaf) {
    const { maybe, pick, pixels, size } = this;
    return [
      ...maybe(isLeaf ? 0.8 : 0.4, () => `width: ${size()}`),
      ...maybe(isLeaf ? 0.8 : 0.3, () => `height: ${this.random() < 0.85 ? pixels(5, 90) : '50%'}`),
      ...maybe(0.3, () => `margin: ${pixels(0, 20)} ${pick([pixels(0, 20), 'auto'])}`),
      ...maybe(0.3, () => `margin-${pick(SIDES)}: ${pixels(-10, 30)}`),
      ...maybe(0.3, () => `padding: ${pick([pixels(0, 12), pixels(0, 12), '5%'])} ${pixels(0, 12)}`),
      ...maybe(0.25, () => `border${pick(['', '-top', '-left'])}: ${pixels(1, 5)} solid`),
      ...maybe(0.3, () => 'box-sizing: border-box'),
      ...maybe(0.15, () => `${pick(['min', 'max'])}-${pick(['width', 'height'])}: ${pixels(10, 100)}`),
      ...maybe(0.1, () => `overflow: ${pick(['hidden', 'auto'])}`),
    ];
  }

  flexContainer() {
    const { maybe, pick, pixels } = this;
    return [
      'display: flex',
      ...maybe(0.5, () => `flex-direction: ${pick(['column', 'column', 'row-reverse', 'column-reverse'])}`),
      ...maybe(0.3, () => 'flex-wrap: wrap'),
      ...maybe(0.4, () => `gap: ${pixels(0, 12)}`),
      ...maybe(0.5, () => `justify-content: ${pick([...SPREADS, 'flex-end'])}`),
      ...maybe(0.5, () => `align-items: ${pick([...ALIGNMENTS, 'flex-end'])}`),
      ...maybe(0.15, () => `align-content: ${pick(SPREADS)}`),
    ];
  }

  flexItem() {
    const { maybe, pick, pixels } = this;
    return [
      ...maybe(0.5, () => `flex: ${pick(['1', '2', 'auto', 'none', `1 1 ${pixels(10, 200)}`, '0 0 30%'])}`),
      ...maybe(0.15, () => `align-self: ${pick(ALIGNMENTS)}`),
      ...maybe(0.1, () => `order: ${this.between(-1, 1)}`),
    ];
  }

  gridContainer() {
    const { maybe, pick, pixels } = this;
    const track = () => pick([pixels(20, 90), '1fr', '2fr', 'auto', '25%', `minmax(${pixels(10, 60)}, 1fr)`]);
    const columns = pick([
      `${track()} ${track()}`,
      `repeat(3, ${track()})`,
      `repeat(auto-fill, ${pixels(40, 90)})`,
    ]);
    return [
      'display: grid',
      ...maybe(0.85, () => `grid-template-columns: ${columns}`),
      ...maybe(0.3, () => `grid-${pick(['template', 'auto'])}-rows: ${pick([pixels(20, 60), '1fr'])}`),
      ...maybe(0.5, () => `gap: ${pixels(0, 12)} ${pixels(0, 12)}`),
      ...maybe(0.3, () => `place-items: ${pick(ALIGNMENTS)}`),
      ...maybe(0.15, () => `justify-content: ${pick(SPREADS)}`),
    ];
  }

  gridItem() {
    return this.maybe(
      0.25,
      () => `grid-${this.pick(['column', 'row'])}: ${this.pick(['span 2', '2', '1 / 3'])}`,
    );
  }

  position() {
    const { maybe, pick, pixels } = this;
    const insets = SIDES.flatMap((side) =>
      maybe(0.35, () => `${side}: ${pick([pixels(-10, 60), '0', '20%'])}`),
    );
    return [
      `position: ${pick(['relative', 'relative', 'absolute', 'absolute', 'fixed', 'sticky'])}`,
      ...insets,
    ];
  }

  transform() {
    const { maybe, pick, pixels } = this;
    const call = () =>
      pick([
        `translate(${pixels(-30, 30)}, -50%)`,
        `scale(${this.between(5, 20) / 10})`,
        `rotate(${this.between(0, 359)}deg)`,
      ]);
    return [
      `transform: ${call()} ${maybe(0.3, call)}`,
      ...maybe(0.3, () => `transform-origin: ${pick(['0 0', 'right top'])}`),
    ];
  }

  box(depth, parent) {
    const isLeaf = depth === 3 || (depth > 0 && this.random() < 0.55);
    const own = isLeaf
      ? undefined
      : ['flex', 'grid', 'inline'].find((kind) => this.has(kind) && this.random() < 0.8);
    const style = [
      ...this.boxModel(isLeaf),
      ...(own === 'flex' ? this.flexContainer() : own === 'grid' ? this.gridContainer() : []),
      // With no font, lines are the same on every machine.
      ...(own === 'inline' ? ['font-size: 0'] : []),
      ...(own === 'inline' ? this.maybe(0.4, () => `text-align: ${this.pick(['center', 'right'])}`) : []),
      ...(parent === 'flex' ? this.flexItem() : parent === 'grid' ? this.gridItem() : []),
      ...(parent === 'inline' && own !== 'flex' && own !== 'grid' ? ['display: inline-block'] : []),
      ...(parent === 'inline'
        ? this.maybe(0.3, () => `vertical-align: ${this.pick(['top', 'bottom'])}`)
        : []),
      ...(this.has('positioned') ? this.maybe(0.5, () => this.position()) : []),
      ...(this.has('transformed') ? this.maybe(0.5, () => this.transform()) : []),
    ];
    const children = Array.from({ length: isLeaf ? 0 : this.between(1, 4) }, () => this.box(depth + 1, own));
    return `<div style="${style.join('; ')}">${children.join('')}</div>`;
  }
}

export const generatePage = (seed, kind) => new Writer(seed, kind).box(0);
