// What each longhand does to the boxes. One that is not listed is not laid out: the page panel says so, and a
// measurement that it could change is refused. tests/surface/css.test.mjs holds these lists to Chromium.

/**
 * @typedef {'harmless' | 'transforming' | 'simulated' | 'text' | 'unsimulated'} Effect `text` changes only the size of
 *   text, which is an estimate in any case. `transforming` moves a box, but no other.
 */

/** @type {[Effect, RegExp][]} The first that fits. Logical names have become physical ones by then. */
const EFFECTS = [
  [
    'simulated',
    /^(display|position|top|right|bottom|left|box-sizing|font-size|aspect-ratio|(min-|max-)?(width|height)|(margin|padding)-(top|right|bottom|left)|border-(top|right|bottom|left)-(width|style)|overflow-[xy]|vertical-align|content|direction)$/,
  ],
  [
    'simulated',
    /^(flex-(basis|direction|grow|shrink|wrap)$|grid-(auto|template|row|column)-|order$|(row|column)-gap$|(align|justify)-(content|items|self)$|border-collapse$|-webkit-border-\w+-spacing$)/,
  ],
  ['transforming', /^(transform(-origin)?|translate|scale|rotate)$/],
  // These act only through a transition or an animation, whose values are looked at themselves.
  ['harmless', /^(transition-|animation-|(scroll|view)-timeline|timeline-|trigger-scope$|reading-)/],
  ['unsimulated', /^scroll-(snap-type|marker-group)$/],
  [
    'harmless',
    /color|-radius$|^(-webkit-)?(background-|mask-|border-image|text-(decoration|shadow|underline|stroke|overflow|rendering)|user-|transform-(style|box)|font-smoothing|box-reflect|box-decoration)|^(appearance|outline-|box-shadow|opacity|visibility|filter|backdrop-filter|clip|corner-|border-shape|fill|stroke|flood-|stop-|marker-|paint-order|vector-effect|shape-rendering|buffered-|mix-blend|isolation|z-index|backface-|image-rendering|dynamic-range|object-|cursor|caret-|pointer-events|touch-action|resize|interactivity|interest-|app-region|window-drag|speak|will-change|overflow-(anchor|clip)|overscroll-|overlay|scroll-|scrollbar-(width|gutter)|(column|row)-rule-|rule-overlap|view-transition-|anchor-|container-name|position-visibility|empty-cells|page|size$|break-|orphans|widows)/,
  ],
  [
    'text',
    /^(-webkit-)?(font-|text-(?!box|fit)|line-(height|break)|letter-|word-|white-space-|hyphen|tab-size|overflow-wrap|unicode-bidi|locale|rtl-|ruby-|list-style-|counter-|quotes|math-|(alignment|dominant)-baseline|baseline-)/,
  ],
];

/** @type {Record<string, Effect | undefined>} */
const known = Object.create(null);

/** @param {string} longhand @returns {Effect} */
export function effectOf(longhand) {
  known[longhand] ??= longhand.startsWith('--')
    ? 'harmless'
    : (EFFECTS.find((entry) => entry[1].test(longhand))?.[0] ?? 'unsimulated');
  return known[longhand];
}
