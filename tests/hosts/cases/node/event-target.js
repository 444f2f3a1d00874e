// host: node
process.on('uncaughtException', (error, origin) => console.log(origin, error.message));
process.on('unhandledRejection', (error) => console.log('unhandledRejection', error.message));

function dispatch(title, listeners, event = new Event('ping', { cancelable: true })) {
  console.log(title);
  const target = new EventTarget();
  for (const [listener, options] of listeners) target.addEventListener('ping', listener, options);
  console.log('returned', target.dispatchEvent(event));
  return target;
}
const says = (text) => () => console.log(text);
const where = (event) => console.log(event.eventPhase, event.currentTarget !== null, event.composedPath().length);
function adds(text) {
  return function () {
    this.addEventListener('ping', says(text));
  };
}

dispatch('capture changes nothing', [[says('plain')], [says('capture'), true]]);
dispatch('only the first is in a dispatch', [[where], [(event) => where(event)]]);
dispatch('added meanwhile', [[adds('by the first')], [says('second')]]);
dispatch('added by the last', [[adds('by the last')]]);
dispatch('stopPropagation', [[(event) => event.stopPropagation(), true], [says('goes on')]]);
dispatch('passive', [[(event) => event.preventDefault(), { passive: true }]]);
dispatch('cancelled by the second', [[says('first')], [(event) => event.preventDefault()]]);
const stopped = new Event('ping');
dispatch('stopped', [[(event) => event.stopImmediatePropagation()], [says('never')]], stopped);
dispatch('stays stopped', [[says('never')]], stopped);

process.nextTick(says('tick before'));
dispatch('errors', [
  [() => JSON.parse('null').thrown],
  [async () => Promise.reject(new Error('rejected'))],
  [
    {
      handleEvent() {
        throw new Error('from handleEvent');
      },
    },
  ],
  [says('still runs')],
]);
process.nextTick(says('tick after'));
queueMicrotask(says('microtask'));
setTimeout(says('timer'), 20);
