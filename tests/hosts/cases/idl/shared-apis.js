// Each API is given with arguments that are right. It is then called with too few of them, with the wrong
// `this`, and with each in turn replaced by a value of every other type.
const WRONG = { undefined, null: null, number: -1.5, string: 'x', object: {}, array: [7], symbol: Symbol('s') };
// For where a value of the right type would ask for something that is not simulated.
const ONLY_SYMBOL = { symbol: Symbol('s') };
const nothing = () => {};

function describe(error) {
  const code = typeof error.code === 'string' ? ` [${error.code}]` : '';
  return `${error.name}${code}: ${error.message}`;
}

async function outcomeOf(attempt) {
  let result;
  try {
    result = attempt();
  } catch (error) {
    return describe(error);
  }
  if (!(result instanceof Promise)) return 'ok';
  // Only what is rejected at once counts.
  return Promise.race([result, Promise.resolve()]).then(
    () => 'ok',
    (error) => `rejects with ${describe(error)}`,
  );
}

async function tryEach(label, values, attempt) {
  const byOutcome = new Map();
  for (const [kind, value] of Object.entries(values)) {
    const outcome = await outcomeOf(() => attempt(value));
    if (outcome !== 'ok') byOutcome.set(outcome, [...(byOutcome.get(outcome) ?? []), kind]);
  }
  for (const [outcome, kinds] of byOutcome) console.log(`  ${label} ${kinds.join(' ')}: ${outcome}`);
}

async function tryArguments(call, right, wrong) {
  for (let count = 0; count <= right.length; count++) {
    const outcome = await outcomeOf(() => call(right.slice(0, count)));
    if (outcome !== 'ok') console.log(`  with ${count}: ${outcome}`);
  }
  for (let at = 0; at < right.length; at++) {
    await tryEach(`#${at + 1}`, wrong, (value) => call(right.map((each, index) => (index === at ? value : each))));
  }
}

async function methods(label, make, table, wrong = WRONG) {
  for (const [name, right] of Object.entries(table)) {
    const method = make()[name];
    console.log(`${label}.${name}, length ${method.length}`);
    await tryEach('this', { object: {} }, (self) => method.apply(self, right));
    await tryArguments((args) => method.apply(make(), args), right, wrong);
  }
}

async function constructors(table, wrong = WRONG) {
  for (const [name, right] of Object.entries(table)) {
    console.log(`new ${name}, length ${globalThis[name].length}`);
    await tryArguments((args) => new globalThis[name](...args), right, wrong);
  }
}

async function options(label, names, use, wrong = WRONG) {
  console.log(`options of ${label}`);
  for (const name of names.split(' ')) await tryEach(name, wrong, (value) => use({ [name]: value }));
}

async function main() {
  const signal = () => new AbortController().signal;
  const blob = new Blob(['text']);
  const bytes = new Uint8Array(4);
  await constructors({
    EventTarget: [],
    Event: ['ping', {}],
    CustomEvent: ['ping', {}],
    AbortController: [],
    AbortSignal: [],
    DOMException: ['message', 'Name'],
    Blob: [['a'], {}],
    File: [['a'], 'a.txt', {}],
    TextEncoder: [],
    URL: ['https://a.test/', 'https://b.test/'],
    URLSearchParams: ['a=1'],
  });
  await constructors({ TextDecoder: ['utf-8', {}] }, ONLY_SYMBOL);
  await methods('target', () => new EventTarget(), {
    addEventListener: ['ping', nothing, {}],
    removeEventListener: ['ping', nothing, {}],
    dispatchEvent: [new Event('ping')],
  });
  await options('addEventListener', 'capture once passive signal', (given) =>
    new EventTarget().addEventListener('ping', nothing, given),
  );
  await methods('event', () => new Event('ping'), {
    composedPath: [],
    preventDefault: [],
    stopPropagation: [],
    stopImmediatePropagation: [],
    initEvent: ['pong', true, true],
  });
  await methods('controller', () => new AbortController(), { abort: ['why'] });
  await methods('signal', signal, { throwIfAborted: [] });
  await methods('AbortSignal', () => AbortSignal, { abort: ['why'], timeout: [1], any: [[signal()]] });
  await methods('blob', () => blob, { slice: [0, 1, 'text/plain'], text: [], arrayBuffer: [], bytes: [] });
  await options('Blob', 'type', (given) => new Blob([], given));
  await options('File', 'lastModified', (given) => new File([], 'a', given));
  await methods('encoder', () => new TextEncoder(), { encode: ['a'], encodeInto: ['a', bytes] });
  await methods('decoder', () => new TextDecoder(), { decode: [bytes, {}] });
  await methods('crypto', () => crypto, { randomUUID: [], getRandomValues: [bytes] });
  await methods('URL', () => URL, {
    canParse: ['https://a.test/', 'https://b.test/'],
    parse: ['https://a.test/', 'https://b.test/'],
    createObjectURL: [blob],
    revokeObjectURL: ['blob:x'],
  });
  await methods('url', () => new URL('https://a.test/'), { toJSON: [], toString: [] });
  await methods('params', () => new URLSearchParams('a=1'), {
    append: ['a', '1'],
    delete: ['a', '1'],
    get: ['a'],
    getAll: ['a'],
    has: ['a', '1'],
    set: ['a', '1'],
    sort: [],
    forEach: [nothing],
    entries: [],
    keys: [],
    values: [],
    toString: [],
  });
  performance.mark('start');
  await methods('performance', () => performance, {
    now: [],
    mark: ['m', {}],
    getEntries: [],
    getEntriesByName: ['m', 'mark'],
    clearMarks: ['m'],
    clearMeasures: ['m'],
  });
  await methods('performance', () => performance, { measure: ['m', 'start', 'start'], getEntriesByType: ['mark'] }, ONLY_SYMBOL);
  await methods('global', () => globalThis, {
    atob: ['YQ=='],
    btoa: ['a'],
    structuredClone: [1, {}],
    queueMicrotask: [nothing],
  });
  await options('structuredClone', 'transfer', (given) => structuredClone(1, given));
}
main();
