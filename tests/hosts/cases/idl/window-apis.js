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

async function setters(label, make, names, wrong = WRONG) {
  for (const name of names.split(' ')) {
    const results = [];
    for (const value of Object.values(wrong)) {
      const target = make();
      const outcome = await outcomeOf(() => void (target[name] = value));
      results.push(outcome === 'ok' ? JSON.stringify(String(target[name])) : outcome);
    }
    console.log(`${label}.${name} = ${results.join(' | ')}`);
  }
}

async function main() {
  // A timer's handler that is no function is code.
  addEventListener('error', (event) => event.preventDefault());
  const signal = new AbortController().signal;
  const url = 'data:,text';
  const blob = new Blob(['text']);
  await methods('window', () => window, {
    setTimeout: [nothing, 0, 'extra'],
    clearTimeout: [0],
    clearInterval: [0],
    requestAnimationFrame: [nothing],
    cancelAnimationFrame: [0],
    requestIdleCallback: [nothing, {}],
    cancelIdleCallback: [0],
    reportError: [1],
    postMessage: [1, '*', []],
    fetch: [url, {}],
  });
  await methods('window', () => window, { setInterval: [nothing, 1e9] }, ONLY_SYMBOL);
  for (let id = 0; id < 100; id++) clearInterval(id);
  await options('postMessage', 'targetOrigin transfer', (given) => postMessage(1, given));
  await options('requestIdleCallback', 'timeout', (given) => requestIdleCallback(nothing, given));

  await constructors({
    Headers: [{ a: 'b' }],
    Request: [url, {}],
    Response: ['text', {}],
    XMLHttpRequest: [],
    FileReader: [],
    MessageChannel: [],
    MessagePort: [],
    BroadcastChannel: ['news'],
    TaskController: [{}],
    TaskSignal: [],
    Scheduler: [],
    Lock: [],
    LockManager: [],
    Storage: [],
    IdleDeadline: [],
    Window: [],
  });
  await constructors({ Worker: ['data:text/javascript,', {}] }, ONLY_SYMBOL);
  await options('Worker', 'type', (given) => new Worker('data:text/javascript,', given).terminate());
  await options('Request', 'method headers signal mode credentials cache redirect', (given) => new Request(url, given));
  await options('Request', 'body', (given) => new Request(url, { method: 'POST', ...given }), { number: 1, object: {} });
  await options('Response', 'status statusText headers', (given) => new Response('', given));

  const fields = {
    UIEvent: 'detail view',
    FocusEvent: 'relatedTarget',
    MouseEvent: 'clientX screenY buttons altKey relatedTarget',
    PointerEvent: 'pointerId pointerType isPrimary',
    KeyboardEvent: 'key code keyCode repeat',
    InputEvent: 'data',
    SubmitEvent: 'submitter',
    ErrorEvent: 'message filename lineno',
    ProgressEvent: 'lengthComputable loaded',
    MessageEvent: 'origin source ports',
    HashChangeEvent: 'oldURL',
    ToggleEvent: 'newState',
  };
  for (const [name, names] of Object.entries(fields)) {
    await constructors({ [name]: ['ping', {}] });
    for (const field of names.split(' ')) {
      const results = Object.values(WRONG).map((value) => {
        try {
          return JSON.stringify(new window[name]('ping', { [field]: value })[field]);
        } catch (error) {
          return describe(error);
        }
      });
      console.log(`  ${field}: ${results.filter((each, at) => each !== results[at - 1]).join(' | ')}`);
    }
  }
  await constructors({
    PromiseRejectionEvent: ['ping', { promise: Promise.resolve() }],
    TaskPriorityChangeEvent: ['ping', { previousPriority: 'background' }],
  });

  await methods('headers', () => new Headers(), {
    append: ['a', 'b'],
    set: ['a', 'b'],
    delete: ['a'],
    get: ['a'],
    has: ['a'],
    forEach: [nothing],
    entries: [],
    keys: [],
    values: [],
  });
  await tryEach('header', { persian: 'سلام' }, (value) => new Headers().set('a', value));
  await tryEach('headers', { persian: { a: 'سلام' }, short: [['a']] }, (value) => new Headers(value));
  const readers = { clone: [], text: [], json: [], bytes: [], arrayBuffer: [], blob: [] };
  await methods('request', () => new Request(url, { method: 'POST', body: '1' }), readers);
  await methods('response', () => new Response('1'), readers);
  await methods('Response', () => Response, { json: [1, {}], error: [] });

  const opened = () => {
    const xhr = new XMLHttpRequest();
    xhr.open('POST', url);
    return xhr;
  };
  await methods('xhr', opened, {
    open: ['GET', url, true],
    setRequestHeader: ['a', 'b'],
    send: ['body'],
    abort: [],
    getResponseHeader: ['a'],
    getAllResponseHeaders: [],
  });
  await setters('xhr', opened, 'responseType timeout withCredentials');
  await methods('reader', () => new FileReader(), { readAsArrayBuffer: [blob], readAsDataURL: [blob], readAsText: [blob] });
  await methods('storage', () => sessionStorage, { key: [0], getItem: ['a'], setItem: ['a', 'b'], removeItem: ['a'], clear: [] });

  await methods('port', () => new MessageChannel().port1, { postMessage: [1, []], start: [], close: [] });
  await methods('channel', () => new BroadcastChannel('news'), { postMessage: [1], close: [] });
  const worker = new Worker('data:text/javascript,');
  await methods('worker', () => worker, { postMessage: [1, []], terminate: [] });
  await methods('locks', () => navigator.locks, { request: ['name', {}, nothing], query: [] });
  await options('locks.request', 'mode ifAvailable signal', (given) => navigator.locks.request('name', given, nothing));
  await methods('scheduler', () => scheduler, { postTask: [nothing, { signal }], yield: [] });
  await options('postTask', 'priority delay signal', (given) => scheduler.postTask(nothing, given));
  await methods('controller', () => new TaskController(), { setPriority: ['background'] });
  await options('TaskController', 'priority', (given) => new TaskController(given));
  const deadline = await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 1 }));
  await methods('deadline', () => deadline, { timeRemaining: [] });
}
main();
