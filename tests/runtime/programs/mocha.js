// As much of Mocha as the suite uses, and its adapter. It prints a line for each test.
const TIMEOUT_MS = 200;
const tests = [];
let group = { title: '', before: [], after: [] };

Object.assign(globalThis, {
  adapter: {
    resolved: (value) => new Promise((resolve) => resolve(value)),
    rejected: (reason) => Promise.reject(reason),
    deferred() {
      const deferred = {};
      deferred.promise = new Promise((resolve, reject) => Object.assign(deferred, { resolve, reject }));
      return deferred;
    },
  },
  describe(title, define) {
    const outer = group;
    group = { title: `${outer.title} ${title}`, before: [...outer.before], after: [...outer.after] };
    define();
    group = outer;
  },
  beforeEach: (hook) => group.before.push(hook),
  afterEach: (hook) => group.after.push(hook),
  specify: (title, body) => tests.push({ title: `${group.title} ${title}`, group, body }),
});
globalThis.it = specify;

function runFrom(index) {
  if (index === tests.length) return;
  const { title, group, body } = tests[index];
  const timer = setTimeout(() => done(new Error('timed out')), TIMEOUT_MS);
  // A test that ends twice, or throws after its end, prints an extra line.
  let isDone = false;
  function done(error) {
    console.log(error || isDone ? `FAIL${title}: ${error}` : 'pass');
    if (isDone) return;
    isDone = true;
    clearTimeout(timer);
    for (const hook of group.after) hook();
    setImmediate(runFrom, index + 1);
  }
  for (const hook of group.before) hook();
  body(done);
  if (body.length === 0) done();
}

module.exports = (file) => {
  process.on('unhandledRejection', () => {});
  process.on('rejectionHandled', () => {});
  require(file);
  runFrom(0);
};
