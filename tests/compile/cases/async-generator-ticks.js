let tick = 0;
const count = () => tick++ < 30 && Promise.resolve().then(count);
count();
const say = (what) => (value) => console.log(tick, what, JSON.stringify(value));

async function* inner() {
  try {
    yield 1;
    yield Promise.resolve(2);
  } finally {
    await say('cleanup')();
  }
}
async function* outer() {
  yield* inner();
  yield* [3, Promise.resolve(4)];
  return 5;
}

const whole = outer();
for (let i = 0; i < 6; i++) whole.next().then(say('whole'));
const cut = outer();
cut.next().then(say('cut'));
cut.return(Promise.resolve('early')).then(say('cut'));
cut.next().then(say('cut'));
const thrown = outer();
thrown.throw('never started').catch(say('thrown'));
thrown.return('late').then(say('thrown'));
