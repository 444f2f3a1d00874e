// How free space is shared out. https://drafts.csswg.org/css-align/

/** @import { Axis, Box } from './types' */

/** How much of it goes before the subject. @param {string} keyword @param {boolean} [isReversed] The flex start is the far end. */
export function shareBefore(keyword, isReversed = false) {
  if (keyword === 'center') return 0.5;
  if (/^(self-)?end$|^right$/.test(keyword)) return 1;
  if (/^(self-)?start$|^left$/.test(keyword)) return 0;
  return (keyword === 'flex-end') !== isReversed ? 1 : 0;
}

/** @param {string} keyword */
export const stretches = (keyword) => keyword === 'normal' || keyword === 'stretch';

/** @param {Box} item @param {Box} container @param {'align' | 'justify'} way */
export function alignmentOf(item, container, way) {
  const own = item.style[`${way}Self`];
  return own === 'auto' ? container.style[`${way}Items`] : own;
}

/** Among lines, tracks or the items of a line, from the left or the top.
 * @param {string} keyword @param {number} free @param {number} count @returns {{before: number, between: number}} */
export function distribute(keyword, free, count, isReversed = false) {
  if (keyword === 'space-around' && free > 0) return { before: free / count / 2, between: free / count };
  if (keyword === 'space-evenly' && free > 0)
    return { before: free / (count + 1), between: free / (count + 1) };
  if (keyword === 'space-between' && free > 0 && count > 1) return { before: 0, between: free / (count - 1) };
  const isCentredIfRoom = keyword === 'space-around' || keyword === 'space-evenly';
  return { before: isCentredIfRoom ? 0 : free * shareBefore(keyword, isReversed), between: 0 };
}

/** @param {Box} box @param {Axis} axis */
export const autoMarginsOf = ({ style }, axis) =>
  (style.margin[axis.start] === 'auto' ? 1 : 0) + (style.margin[axis.end] === 'auto' ? 1 : 0);

/** From the start of an area to the box's border. Automatic margins go before alignment.
 * @param {Box} box @param {Axis} axis @param {number} room @param {number} share */
export function offsetIn(box, axis, room, share) {
  const free = room - box[axis.size] - box[axis.margins];
  const automatic = autoMarginsOf(box, axis);
  if (automatic === 0) return box.margin[axis.start] + free * share;
  return (
    box.margin[axis.start] + (box.style.margin[axis.start] === 'auto' && free > 0 ? free / automatic : 0)
  );
}
