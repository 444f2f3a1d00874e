// Random programs for the browser's loop. To add an API, add a feature.

import { afterAwait, intervalWith, microtask, shared } from './common-features.mjs';
import { Writer } from './writer.mjs';

export { openEngine } from './browser-engine.mjs';

/** A program takes its delays from one row: they race, or they lie far apart. */
const DELAYS = [[0], [0], [0, 1], [0, 1, 2], [0, 5], [0, 10], [0, 45], [45]];

const HTML =
  '<div id="outer"><button id="go">Go</button><input id="field"></div>' +
  '<details id="more"><summary>More</summary></details><p id="note"></p>';

const delay = (w) => w.pick(w.setting('delays', () => w.pick(DELAYS)));

/** For a statement that sets off listeners, which may reach the same statement again. */
const limited = (w, statement) => `if (${shared(w, 'turns', '6')}-- > 0) ${statement}`;

const whenSettled = (w, promise, label) =>
  `${promise}.then(${w.callback(label)}, (error) => { ${w.log('failed', 'error.name')} });`;
const options = (w) => w.pick(['', '', ', true', ', { once: true }']);
const signal = (w) => `${shared(w, 'ender', 'new AbortController()')}.signal`;

/** A feature that makes something happen. The program hears of it from its start, and may add listeners later. */
function source(share, { target, type, shows = [], cause }) {
  return {
    share,
    write(w) {
      const [object, values] = [target(w), shows.map((value) => `, ${value}`).join('')];
      w.need(`${object}.addEventListener('${type}', (event) => console.log('${type}'${values}));`);
      if (w.chance(0.7)) return limited(w, cause(w));
      return `${object}.addEventListener('${type}', ${w.callback('listener')}, { once: true });`;
    },
  };
}

const messages = (share, target, sender) =>
  source(share, {
    target,
    type: 'message',
    shows: ['event.data'],
    cause: (w) => `${sender(w)}.postMessage('${w.fresh('m')}');`,
  });

function port(w, side) {
  const channel = shared(w, 'channel', 'new MessageChannel()');
  w.need(`${channel}.port1.start();`);
  return `${channel}.port${side}`;
}

/** @type {Record<string, import('./writer.mjs').Feature>} */
const FEATURES = {
  timeout: { share: 0.7, write: (w) => `setTimeout(${w.callback('timeout')}, ${delay(w)});` },
  microtask: { share: 0.45, write: microtask },
  interval: { share: 0.12, write: intervalWith(delay) },
  heldTimeout: {
    share: 0.08,
    write: (w) =>
      w.chance(0.6)
        ? `${shared(w, 'timer')} = setTimeout(${w.callback('held')}, ${delay(w)});`
        : `clearTimeout(${shared(w, 'timer')});`,
  },
  frame: {
    share: 0.3,
    write: (w) =>
      w.chance(0.9)
        ? `${shared(w, 'frame', '0')} = requestAnimationFrame(${w.callback('frame')});`
        : `cancelAnimationFrame(${shared(w, 'frame', '0')});`,
  },
  idle: {
    share: 0.12,
    write: (w) => `requestIdleCallback(${w.callback('idle')}${w.pick(['', '', ', { timeout: 10 }'])});`,
  },
  block: {
    share: 0.12,
    write(w) {
      w.need('const block = (ms) => { const start = Date.now(); while (Date.now() - start < ms); };');
      return `block(${w.pick([3, 30])});`;
    },
  },
  throwing: {
    share: 0.12,
    write(w) {
      w.need("addEventListener('error', (event) => console.log('error', event.error.message));");
      const thrower = `() => { ${w.body('thrower')} throw new Error('${w.fresh('e')}'); }`;
      return w.choose([
        () => `queueMicrotask(${thrower});`,
        () => `setTimeout(${thrower}, ${delay(w)});`,
        () =>
          `outer.addEventListener('boom', ${thrower}, { once: true }); outer.dispatchEvent(new Event('boom'));`,
      ]);
    },
  },
  rejection: {
    share: 0.12,
    write(w) {
      for (const type of ['unhandledrejection', 'rejectionhandled'])
        w.need(`addEventListener('${type}', (event) => console.log('${type}', event.reason.message));`);
      return w.chance(0.6)
        ? `${shared(w, 'rejected')} = Promise.reject(new Error('${w.fresh('r')}'));`
        : `${shared(w, 'rejected')}?.catch(${w.callback('caught')});`;
    },
  },
  events: {
    share: 0.25,
    write(w) {
      const target = w.pick(['go', 'go', 'outer', 'document']);
      const stop = w.pick(['', '', '', ' event.stopPropagation();', ' event.stopImmediatePropagation();']);
      return w.choose([
        () => `${target}.addEventListener('click', (event) => { ${w.body('click')}${stop} }${options(w)});`,
        () => limited(w, w.pick(['go.click();', "go.dispatchEvent(new Event('click', { bubbles: true }));"])),
      ]);
    },
  },
  observer: {
    share: 0.2,
    write(w) {
      const all = '{ attributes: true, childList: true }';
      w.need(
        `new MutationObserver((records) => console.log('observed', records.length)).observe(note, ${all});`,
      );
      return w.choose([
        () => limited(w, `note.title = '${w.fresh('t')}';`),
        () => limited(w, "note.append('x');"),
        () =>
          `new MutationObserver((_, observer) => { observer.disconnect(); ${w.body('observer')} }).observe(note, ${all});`,
      ]);
    },
  },
  toggle: source(0.08, {
    target: () => 'more',
    type: 'toggle',
    shows: ['event.newState'],
    cause: () => 'more.open = !more.open;',
  }),
  fragment: source(0.08, {
    target: () => 'window',
    type: 'hashchange',
    shows: ['location.hash'],
    cause: (w) => `location.hash = '${w.fresh('h')}';`,
  }),
  focus: source(0.06, {
    target: () => 'field',
    type: 'blur',
    cause: (w) =>
      `{ field.disabled = false; field.focus(); ${w.pick(['field.blur();', 'field.disabled = true;'])} }`,
  }),
  windowMessage: messages(
    0.18,
    () => 'window',
    () => 'window',
  ),
  portMessage: messages(
    0.18,
    (w) => port(w, 1),
    (w) => port(w, 2),
  ),
  broadcast: messages(
    0.05,
    (w) => shared(w, 'radio', "new BroadcastChannel('news')"),
    (w) => shared(w, 'station', "new BroadcastChannel('news')"),
  ),
  scheduler: {
    share: 0.12,
    write(w) {
      const priority = w.pick(['user-blocking', 'user-visible', 'background']);
      return w.chance(0.7)
        ? `scheduler.postTask(${w.callback('task')}, { priority: '${priority}', delay: ${delay(w)} });`
        : afterAwait(w, 'scheduler.yield()', 'yielded');
    },
  },
  abort: {
    share: 0.08,
    write: (w) =>
      w.choose([
        () => `AbortSignal.timeout(${delay(w)}).onabort = ${w.callback('timedOut')};`,
        () => `${signal(w)}.addEventListener('abort', ${w.callback('abort')});`,
        () => `${signal(w)}.aborted || ender.abort();`,
      ]),
  },
  request: {
    share: 0.15,
    write(w) {
      const url = w.pick(["'data.json'", "'data.json'", "'missing.json'"]);
      return w.choose([
        () => whenSettled(w, `fetch(${url}, { signal: ${signal(w)} })`, 'response'),
        () =>
          whenSettled(
            w,
            `fetch(${url}).then((response) => { ${w.body('headers')} return response.text(); })`,
            'text',
          ),
        () =>
          `{ const request = new XMLHttpRequest(); request.open('GET', ${url}); request.onload = ${w.callback('loaded')}; request.send(); }`,
      ]);
    },
  },
};

const SHARE_WITH_A_CLICK = 0.1;

/** No hand is exact to the millisecond, so nothing is under way when the click comes. @param {Writer} w */
function clickedProgram(w) {
  const listeners = ['go', 'outer'].map(
    (target) =>
      `${target}.addEventListener('click', () => { ${w.log('clicked')} ${w.statements(2).join(' ')} }, { once: true });`,
  );
  return `// click: #go @ 100\n${w.program(listeners)}`;
}

export function generate(seed) {
  const writer = new Writer(seed, FEATURES);
  const code = writer.chance(SHARE_WITH_A_CLICK) ? clickedProgram(writer) : writer.program();
  const usesPage = /\b(document|outer|go|field|more|note)\b/.test(code);
  return {
    code,
    ...(usesPage && { html: HTML }),
    ...(code.includes('data.json') && { files: { 'data.json': '{}' } }),
  };
}
