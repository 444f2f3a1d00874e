// As much of Sinon as the suite uses.
const assert = require('./assert.js');

let clock = 0;

function spy(body = () => {}) {
  const recorder = (...args) => {
    recorder.calls.push({ args, time: clock++ });
    return body(...args);
  };
  recorder.calls = [];
  recorder.returns = (value) => ((body = () => value), recorder);
  recorder.throws = (error) => ((body = () => { throw error ?? new Error('stub'); }), recorder);
  return recorder;
}

module.exports = {
  spy,
  stub: spy,
  match: { same: (value) => ({ value }) },
  assert: {
    calledWith: ({ calls }, { value }) => assert(calls.some(({ args }) => args[0] === value)),
    notCalled: ({ calls }) => assert(calls.length === 0),
    callOrder: (...spies) => assert(spies.every(({ calls }, at) => at === 0 || spies[at - 1].calls[0].time < calls[0].time)),
  },
};
