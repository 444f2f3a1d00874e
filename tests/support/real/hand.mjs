// Does a program's inputs in a real page.

import { setTimeout as sleep } from 'node:timers/promises';
import { readPlace } from './acts.mjs';
import { documentOf } from './site.mjs';

/** @typedef {import('./acts.mjs').Act} Act */

const DOUBLE_CLICK_MS = 500;
const BUSY_MS = 100;
const POINTING = ['click', 'press', 'move', 'wheel'];

/** Runs in the page. Without an offset, it finds a point that has this very element as its target. */
function findPoint({ selector, offset }) {
  const element = document.querySelector(selector);
  if (!element) return undefined;
  const { left, top, width, height } = element.getBoundingClientRect();
  if (offset) return { x: left + offset.x, y: top + offset.y };
  const points = [
    { x: left + width / 2, y: top + height / 2 },
    { x: left + 3, y: top + 3 },
  ];
  const hitAt = ({ x, y }) => document.elementFromPoint(x, y);
  return (
    points.find((point) => hitAt(point) === element) ?? points.find((point) => element.contains(hitAt(point)))
  );
}

/** Runs in the page: gives the position, after scrolling to `to` if there is one. */
function scrollElement({ selector, to }) {
  const element = document.querySelector(selector || 'html');
  if (to) element.scrollTo({ left: to.x, top: to.y, behavior: 'instant' });
  return { x: element.scrollLeft, y: element.scrollTop };
}

/** "120" is only down. */
function readDistance(text, x) {
  const numbers = text.split(',').map(Number);
  return { x: numbers.at(-2) ?? x, y: numbers.at(-1) };
}

export class Hand {
  #point;
  #isDown = false;
  #lastPress;
  #way;
  #pointsInMarkup = new Map();
  /** A hand does not wait for the page to answer. */
  #unanswered = [];

  /** @param {import('playwright-core').Page} page @param {import('playwright-core').CDPSession} cdp */
  constructor(page, cdp) {
    this.page = page;
    this.cdp = cdp;
  }

  /** A busy page cannot say where an element is, so the markup is asked beforehand. */
  async study(program) {
    if (program.inputs.length === 0) return;
    await this.page.goto('about:blank');
    await this.page.setContent(documentOf(program, ''));
    for (const { place } of program.inputs.filter(({ kind }) => POINTING.includes(kind))) {
      if (readPlace(place).selector && !this.#pointsInMarkup.has(place))
        this.#pointsInMarkup.set(place, await this.page.evaluate(findPoint, readPlace(place)));
    }
  }

  /** @param {Act[]} acts @param {number} start */
  async perform(acts, start) {
    for (const act of acts) {
      await sleep(Math.max(0, start + act.at - performance.now()));
      await this[act.kind](act);
    }
    await Promise.all(this.#unanswered);
  }

  async #locate(place) {
    const { selector, offset } = readPlace(place);
    if (!selector) return offset ?? this.#point ?? { x: 200, y: 150 };
    const asked = this.page.evaluate(findPoint, { selector, offset });
    const point =
      (await Promise.race([asked, sleep(BUSY_MS, this.#pointsInMarkup.get(place))])) ?? (await asked);
    if (!point) throw new Error(`cannot point at ${place}`);
    return point;
  }

  #send(type, more) {
    const held = this.#isDown ? { button: 'left', buttons: 1, force: 0.5 } : {};
    this.#letGo(this.cdp.send('Input.dispatchMouseEvent', { ...this.#point, type, ...held, ...more }));
  }

  #letGo(sent) {
    sent.catch(() => {}); // `perform` reports it.
    this.#unanswered.push(sent);
  }

  #goTo(point) {
    if (point.x === this.#point?.x && point.y === this.#point.y) return;
    this.#point = point;
    this.#send('mouseMoved');
  }

  /** How far the gesture has come. @param {Act} act @param {() => Promise<object[]>} findEnds */
  async #advance({ share }, findEnds) {
    this.#way ??= await findEnds();
    const [from, to] = this.#way;
    if (share === 1) this.#way = undefined;
    if (share === 0 || share === 1) return share === 0 ? from : to;
    const along = (axis) => Math.round(from[axis] + (to[axis] - from[axis]) * share);
    return { x: along('x'), y: along('y') };
  }

  async move(act) {
    const findEnds = () =>
      Promise.all([act.place, act.text ?? act.place].map((place) => this.#locate(place)));
    this.#goTo(await this.#advance(act, findEnds));
  }

  /** The operating system counts quick clicks on one spot, and tells the browser. */
  async press({ place, at }) {
    this.#goTo(await this.#locate(place));
    const last = this.#lastPress;
    const clickCount = last?.place === place && at - last.at < DOUBLE_CLICK_MS ? last.clickCount + 1 : 1;
    this.#lastPress = { place, at, clickCount };
    this.#isDown = true;
    this.#send('mousePressed', { clickCount });
  }

  release() {
    this.#isDown = false;
    this.#send('mouseReleased', { button: 'left', clickCount: this.#lastPress.clickCount });
  }

  async click(act) {
    await this.press(act);
    this.release();
    await Promise.all(this.#unanswered);
  }

  async wheel({ place, text }) {
    this.#goTo(await this.#locate(place));
    const { x, y } = readDistance(text, 0);
    this.#send('mouseWheel', { deltaX: x, deltaY: y });
  }

  async scroll(act) {
    const scrollTo = (to) =>
      this.cdp.send('Runtime.evaluate', {
        expression: `(${scrollElement})(${JSON.stringify({ selector: act.place, to })})`,
        returnByValue: true,
      });
    const findEnds = () =>
      scrollTo().then(({ result: { value } }) => [value, readDistance(act.text, value.x)]);
    this.#letGo(scrollTo(await this.#advance(act, findEnds)));
  }

  async resize(act) {
    const { width, height } = this.page.viewportSize();
    const ends = [{ x: width, y: height }, readDistance(act.text.replace('x', ','))];
    const { x, y } = await this.#advance(act, async () => ends);
    await this.page.setViewportSize({ width: x, height: y });
  }

  async key({ place, text }) {
    this.#lastPress = undefined;
    if (place) await this.page.evaluate((selector) => document.querySelector(selector).focus(), place);
    await this.page.keyboard.press(text.replace(/(?<=Shift\+.*)\b[a-z]$/, (letter) => letter.toUpperCase()));
  }
}
