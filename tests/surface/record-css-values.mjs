// Records what Chromium computes for each property of css.json, into css-values.json beside it.
//
//   node tests/surface/record-css-values.mjs

import { readFileSync, writeFileSync } from 'node:fs';
import { launchChromium } from '../support/chromium.mjs';

const FOLDER = new URL('../../engine/hosts/browser/js/surface/', import.meta.url);

const KEYWORDS =
  `absolute all alternate auto baseline block bold border-box both bottom break-all break-word capitalize
  center circle clip collapse column column-reverse contain content-box contents cover crosshair dashed decimal default
  disc dotted double ease ease-in ease-in-out ease-out ellipsis end fit-content fixed flex flex-end flex-start flow-root
  forwards grab grabbing grid groove help hidden horizontal infinite inline inline-block inline-flex inline-grid inset
  inside italic justify left line-through linear list-item lowercase ltr max-content middle min-content monospace move
  no-repeat none normal not-allowed nowrap oblique outset outside overline padding-box paused pointer preserve progress
  relative repeat reverse ridge right row row-reverse rtl running sans-serif scroll separate serif smooth solid
  space-around space-between space-evenly square start static sticky stretch table table-cell table-row text top
  underline uppercase vertical vertical-rl visible wait wrap wrap-reverse`.split(/\s+/);

/** One value stands for all of its kind. */
const SAMPLES = {
  '<color>': 'rgb(1, 2, 3)',
  '<fraction>': '0.5',
  '<integer>': '70',
  '<length>': '70px',
  '<percentage>': '70%',
  '<time>': '70s',
};

const TAGS =
  `a abbr address article aside audio b blockquote body br button canvas caption center cite code col dd del
  details dfn dialog div dl dt em fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr html i iframe img
  input ins kbd label legend li main mark menu meter nav ol optgroup option output p pre progress q s samp section select
  small strike strong sub summary sup svg table tbody td textarea tfoot th thead tr tt u ul var video`.split(
    /\s+/,
  );

/** Runs in the page. */
function describe({ longhands, shorthands, keywords, samples, tags }) {
  const add = (tag, parent, css = '') =>
    Object.assign(parent.appendChild(document.createElement(tag)), { style: css });
  const computed = (element, name) => getComputedStyle(element).getPropertyValue(name);
  const parent = add('x-box', document.body, 'display: block');
  const box = add('x-box', parent, 'display: block');
  const child = add('x-box', box);
  child.append('a few words');
  const neighbour = add('x-box', parent, 'display: block; height: 5px');
  const larger = add(
    'x-box',
    document.body,
    'display: block; width: 9px; height: 9px; font-size: 9px; color: rgb(9, 9, 9)',
  );
  const geometry = () => JSON.stringify([box, child, neighbour].map((each) => each.getBoundingClientRect()));
  const atRest = geometry();

  function initialOf(name) {
    const [plain, other] = [box, larger].map((each) => computed(each, name));
    if (name !== 'color' && other === 'rgb(9, 9, 9)') return 'currentcolor';
    return plain === other || name === 'color' ? plain : null;
  }

  const properties = {};
  const moving = [];
  for (const name of longhands) {
    const initial = initialOf(name);
    const before = computed(child, name);
    const kept = [];
    const atFirst = computed(box, name);
    let inherits = false;
    let hasChanged = false;
    for (const [kind, value] of [...Object.entries(samples), ...keywords.map((word) => [word, word])]) {
      box.style.setProperty(name, value);
      if (!CSS.supports(name, value)) continue;
      if (computed(box, name) === value) kept.push(kind);
      hasChanged ||= computed(box, name) !== atFirst;
      inherits ||= computed(child, name) !== before && computed(child, name) === computed(box, name);
      if (geometry() !== atRest && moving.at(-1) !== name) moving.push(name);
      box.style = 'display: block';
    }
    // What takes any word is a name, and the keywords say nothing of it.
    const takesNames = CSS.supports(name, 'any-name') && kept.includes('pointer');
    const kinds = takesNames
      ? ['<name>', ...kept.filter((kind) => kind.startsWith('<'))]
      : [...new Set(kept)];
    // Where no sample tells, an ancestor's value is taken to matter.
    properties[name] = [initial, inherits || !hasChanged ? 1 : 0, kinds.join(' ')];
  }

  function restyledIn(tag) {
    const variants = tag === 'input' ? ['text', 'checkbox', 'radio', 'submit', 'range', 'color'] : [''];
    const elements = variants.flatMap((type) =>
      [false, true].map((disabled) =>
        Object.assign(add(tag, parent), { disabled, href: '#', ...(type && { type }) }),
      ),
    );
    const isRestyled = (name) =>
      elements.some((element) => {
        const [initial] = properties[name];
        return (
          initial !== null &&
          computed(element, name) !== (initial === 'currentcolor' ? computed(element, 'color') : initial)
        );
      });
    const isOfFont = (element) => computed(element, 'font-size') !== '16px';
    const physical = longhands.filter(
      (name) => !/(^|-)(block|inline|start-start|start-end|end-start|end-end)(-|$)|^display$/.test(name),
    );
    return [...physical.filter(isRestyled), ...(elements.some(isOfFont) ? ['font-size'] : [])].join(' ');
  }

  const descriptors = [];
  for (const key in box.style) {
    const name = key.replace(/^webkit/, '-webkit').replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    const isOwn = Object.hasOwn(box.style, key) && Number.isNaN(Number(key));
    if (isOwn && !longhands.includes(name) && !(name in shorthands)) descriptors.push(name);
  }
  const restyled = Object.fromEntries(tags.map((tag) => [tag, restyledIn(tag)]).filter(([, names]) => names));
  return { properties, restyled, descriptors: descriptors.join(' '), moving: moving.join(' ') };
}

const { longhands, shorthands } = JSON.parse(readFileSync(new URL('css.json', FOLDER), 'utf8'));
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: 400, height: 300 } });
  await page.setContent('<!doctype html><body>');
  const given = {
    longhands: longhands.split(' '),
    shorthands,
    keywords: KEYWORDS,
    samples: SAMPLES,
    tags: TAGS,
  };
  const { properties, restyled, descriptors, moving } = await page.evaluate(describe, given);
  const rows = (table) =>
    `{\n${Object.entries(table)
      .map(([key, value]) => `    "${key}": ${JSON.stringify(value)}`)
      .join(',\n')}\n  }`;
  writeFileSync(
    new URL('css-values.json', FOLDER),
    `{\n  "properties": ${rows(properties)},\n  "restyled": ${rows(restyled)},\n  "descriptors": "${descriptors}",\n  "moving": "${moving}"\n}\n`,
  );
} finally {
  await browser.close();
}
