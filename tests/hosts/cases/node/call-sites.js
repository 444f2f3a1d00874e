// host: node
const usual = Error.prepareStackTrace;
function callers() {
  Error.prepareStackTrace = (_, sites) => sites;
  const { stack } = new Error();
  Error.prepareStackTrace = usual;
  return stack.slice(1);
}
function tell(site) {
  const names = [site.getTypeName(), site.getFunctionName(), site.getMethodName()];
  console.log(...names, site.getLineNumber(), site.isConstructor(), site.isToplevel(), site.isAsync());
}

class Cart {
  constructor() {
    tell(callers()[0]);
  }
  add() {
    [1].forEach(() => callers().slice(0, 3).forEach(tell));
  }
}
new Cart().add();

Error.prepareStackTrace = (error) => {
  console.log('prepares', error.message);
  return `${usual(error, [])}, with ${new Error('inner').stack.split('\n')[0]}`;
};
const error = new Error('outer');
console.log('made');
console.log(error.stack, error.stack);
Error.prepareStackTrace = usual;

async function inner() {
  await null;
  callers()
    .filter((site) => site.isAsync())
    .forEach(tell);
}
(async function outer() {
  await Promise.all([inner()]);
})();
