// The calls in a stack, without their places and without the host's own frames.
function show(title, { stack }) {
  const [heading, ...lines] = stack.split('\n    at ');
  const calls = lines.filter((line) => !line.includes('node:')).map((line) => line.replace(/ ?\(?\S+:\d+:\d+\)?$/, ''));
  const end = calls.findIndex((call) => call.includes('attempt'));
  console.log(`${title}: ${[heading, ...(end < 0 ? calls : calls.slice(0, end))].join(' | ')}`);
}
function attempt(title, action) {
  try {
    action();
  } catch (error) {
    show(title, error);
  }
}
function fail() {
  throw new Error('no');
}

class Named extends Error {
  constructor(message) {
    super(message);
    this.name = 'Named';
  }
}
class Deeper extends Named {}
class WithField extends Error {
  name = 'WithField';
}
class Wrapping extends Error {
  constructor() {
    super('outer', { cause: new Error('inner') });
  }
}
function Old(message) {
  this.message = message;
  Error.captureStackTrace(this, Old);
  this.name = 'Old';
}
for (const type of [Named, Deeper, WithField, Wrapping, Old]) {
  attempt(type.name, function make() {
    throw new type('made');
  });
}
attempt('cause', function make() {
  throw new Wrapping().cause;
});

const actions = {
  forEach: () => [1].forEach(fail),
  subclass: () => new (class List extends Array {})(1, 2).map(fail),
  replace: () => 'a'.replace(/a/, fail),
  from: () => Array.from('a', fail),
  parse: () => JSON.parse(''),
  toJSON: () => JSON.stringify({ toJSON: fail }),
  repeat: () => 'a'.repeat(-1),
  keys: () => Object.keys(null),
  constructs: () => new Map([1]),
  generator: () => (function* items() { fail(); })().next(),
  helper: () => [1].values().map(fail).next(),
  getter: () => ({ get size() { return fail(); } }).size,
  method: () => class Cart { static empty() { fail(); } }.empty(),
  apply: () => fail.apply(null),
};
for (const title in actions) attempt(title, actions[title]);
attempt('executor', () => {
  let made;
  new Promise(function executor() { made = new Error('no'); });
  throw made;
});

const early = new Error('first');
early.name = 'Renamed';
console.log(early.stack.split('\n')[0]);
early.name = 'TooLate';
console.log(early.stack.split('\n')[0], Object.getOwnPropertyNames(early).join());
Error.stackTraceLimit = 1;
console.log(new Error('short').stack.split('\n').length);
Error.stackTraceLimit = undefined;
console.log(new Error('none').stack);
Error.stackTraceLimit = 10;

async function load() {
  await null;
  fail();
}
const awaiting = {
  async direct() { await load(); },
  async returned() { await (async () => load())(); },
  async all() { await Promise.all([1, load()]); },
  async allSettled() { throw (await Promise.allSettled([load()]))[0].reason; },
  async any() { await Promise.any([load()]).catch(({ errors }) => { throw errors[0]; }); },
  async race() { await Promise.race([load()]); },
  async chained() { await load().then(String).finally(String); },
  async callback() { await Promise.resolve().then(fail); },
  async wrapped() { await new Promise((resolve, reject) => load().then(resolve, reject)); },
  async twoReactions() { const loading = load(); loading.catch(String); await loading; },
  async generator() { for await (const item of (async function* items() { yield await load(); })()); },
};
(async function attemptEach() {
  for (const title in awaiting) {
    try {
      await awaiting[title]();
    } catch (error) {
      show(title, error);
    }
  }
})();
