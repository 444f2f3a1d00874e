// The one font that the layout knows, so that a page is the same on every machine. It has the measures of Arial,
// and of Courier for code.

/** @import { Style } from '../style/types' */

const ASCENT = 0.905;
const DESCENT = 0.212;
const LINE_GAP = 0.033;
const CODE_WIDTH = 600;
const USUAL_WIDTH = 556;
const ARABIC_WIDTH = 450;
const FIRST_WIDE = 0x2600; // Symbols, ideographs and emoji.
const BOLDER = 1.07;

/** In thousandths of an em, from the space to the tilde. */
const WIDTHS = [
  278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556, 556, 556,
  556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667, 611, 778, 722, 278,
  500, 667, 556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469,
  556, 333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556, 556, 556, 333, 500,
  278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
];

/** @param {number} code Of a UTF-16 unit outside ASCII. @param {number} usual */
function widthOfOther(code, usual) {
  const joinsLast =
    (code >= 0xdc00 && code <= 0xdfff) ||
    (code >= 0x200b && code <= 0x200f) ||
    (code >= 0xfe00 && code <= 0xfe0f) ||
    (code >= 0x300 && code < 0x370);
  if (joinsLast) return 0;
  if (code >= FIRST_WIDE) return code >= 0x2e80 && code < 0xd800 ? 1000 : 1150;
  if (usual === CODE_WIDTH) return usual;
  return code === 0xa0 ? WIDTHS[0] : code >= 0x600 && code < 0x700 ? ARABIC_WIDTH : usual;
}

/** @param {string} text @param {Style} style */
export function widthOfText(text, { font, isBold, isMonospace, letterSpacing }) {
  const usual = isMonospace ? CODE_WIDTH : USUAL_WIDTH;
  let sum = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    sum += code > 126 ? widthOfOther(code, usual) : isMonospace || code < 32 ? usual : WIDTHS[code - 32];
  }
  return (sum * font.size * (isBold && !isMonospace ? BOLDER : 1)) / 1000 + letterSpacing * text.length;
}

/** @typedef {{ascent: number, descent: number, above: number, below: number}} Metrics The last two make up its line. */

/** @param {Style} style @returns {Metrics} */
export function metricsOf({ font: { size }, lineHeight }) {
  const ascent = Math.round(ASCENT * size);
  const descent = Math.round(DESCENT * size);
  const normal = ascent + descent + Math.round(LINE_GAP * size);
  const height =
    typeof lineHeight === 'function'
      ? lineHeight(size)
      : typeof lineHeight === 'number'
        ? lineHeight
        : normal;
  const above = ascent + Math.floor((height - ascent - descent) / 2);
  return { ascent, descent, above, below: height - above };
}
