// What each longhand does to the boxes that a program can measure. One that is not listed is refused when a box that
// it applies to is measured. tests/surface/css.test.mjs holds these lists to Chromium.

/**
 * @typedef {'harmless' | 'text' | 'simulated' | 'placing' | 'transforming' | 'sizing'} Effect `text` changes only the
 *   size of text, which is an estimate in any case. The last three are refused.
 */

/** @type {[Effect, RegExp][]} The first that fits. Logical names have become physical ones by then. */
const EFFECTS = [
  [
    'simulated',
    /^(display|position|top|left|box-sizing|font-size|(min-|max-)?(width|height)|(margin|padding)-(top|right|bottom|left)|border-(top|right|bottom|left)-(width|style)|transform)$/,
  ],
  // These act only through a flex or grid container, a transition or an animation, which are looked for themselves.
  [
    'simulated',
    /^(flex-|grid-|order$|(row|column)-gap$|align-(items|self)$|justify-(content|items)$|-webkit-box-(align|direction|flex|ordinal|orient|pack)|reading-|transition-|animation-|interpolate-size$|(scroll|view)-timeline|timeline-|trigger-scope$)/,
  ],
  ['transforming', /^(-webkit-)?(translate|scale|rotate|perspective|offset-)/],
  [
    'placing',
    /^(right|bottom|clear|justify-self|align-content|direction|vertical-align|position-(anchor|area|try)|margin-trim)/,
  ],
  [
    'harmless',
    /color|-radius$|^(-webkit-)?(background-|mask-|border-image|text-(decoration|shadow|underline|stroke|overflow|rendering)|user-|transform-(origin|style|box)|font-smoothing|box-reflect|box-decoration)|^(outline-|box-shadow|opacity|visibility|filter|backdrop-filter|clip|corner-|border-shape|fill|stroke|flood-|stop-|marker-|paint-order|vector-effect|shape-rendering|buffered-|mix-blend|isolation|z-index|backface-|image-rendering|dynamic-range|object-|cursor|caret-|pointer-events|touch-action|resize|interactivity|interest-|app-region|window-drag|speak|will-change|overflow-(x|y|block|inline|anchor|clip)|overscroll-|overlay|scroll-(?!marker-group)|(column|row)-rule-|rule-overlap|view-transition-|anchor-|container-name|position-visibility|empty-cells|page|size$|break-|orphans|widows)/,
  ],
  [
    'text',
    /^(-webkit-)?(font-|text-(?!box|fit)|line-(height|break)|letter-|word-|white-space-|hyphen|tab-size|overflow-wrap|unicode-bidi|locale|rtl-|ruby-|list-style-|counter-|quotes|content$|math-|(alignment|dominant)-baseline|baseline-)/,
  ],
];

/** @param {string} longhand @returns {Effect} */
export const effectOf = (longhand) => EFFECTS.find((entry) => entry[1].test(longhand))?.[0] ?? 'sizing';
